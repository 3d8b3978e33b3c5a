import { listOf } from '$lib/explain/words';
import { rowSizes } from '$lib/nim/rules';
import { joined, type TaskView } from './view';

/** What a screen reader hears of a task. */
export function spoken({ announcement, scene, headline, questions = [], note }: TaskView): string {
  return (
    announcement ??
    joined(
      headline.replace(/\w$/, '$&.'),
      ...questions.flatMap(({ question, answer }) => [question, answer]),
      note,
      `The rows hold ${listOf(rowSizes(scene.position))}.`,
    )
  );
}
