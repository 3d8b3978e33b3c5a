import type { Step } from '$lib/learn/plan';
import { STEPS } from '$lib/learn/steps';

/** From a load, so that the course's words are in this page alone. */
export function load(): { steps: Step[] } {
  return { steps: STEPS };
}
