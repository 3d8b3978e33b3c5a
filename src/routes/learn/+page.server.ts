import { QUESTIONS } from '$lib/explain/method';
import type { Step } from '$lib/learn/course/step';
import { STEPS } from '$lib/learn/course/steps';
import { htmlOf } from '$lib/ui/prose.server';
import source from './recap.md?raw';

/** From a load, so that the course's words are in this page alone. */
export function load(): { steps: Step[]; recap: string } {
  const recap = source.replace(
    '{{questions}}',
    QUESTIONS.map((question) => `1. ${question}`).join('\n'),
  );
  return { steps: STEPS, recap: htmlOf(recap) };
}
