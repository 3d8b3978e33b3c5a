import { partnerFault } from '$lib/explain/answers';
import { bundlesOf } from '$lib/nim/bundles';
import { isPaired, rowValues } from '$lib/nim/strategy';
import type { SnapshotFrom } from 'xstate';
import type { spotMachine } from './spot.machine';
import { closingWords, NEXT, sizeButtons, type TaskView } from './view';
import type { Effort } from './task';

export function spotView(spot: SnapshotFrom<typeof spotMachine>, effort: Effort): TaskView {
  const { task, wrong } = spot.context;
  const { start, say } = task;
  const table = { say, scene: { start, position: start } };
  if (spot.matches('solved')) {
    const headline = isPaired(start) ? 'Paired' : 'Not paired';
    const note = closingWords(effort, task);
    return { ...table, marks: { judged: true }, headline, note, buttons: [NEXT] };
  }
  const fault = wrong === undefined ? undefined : partnerFault(start, wrong);
  return {
    ...table,
    marks: { ringed: bundlesOf(rowValues(start), wrong ? [wrong] : []) },
    pointing: { type: 'ANSWER', at: 'size' },
    headline: fault ? 'Not quite' : 'Paired or not?',
    note: fault ?? 'Tap a bundle that has no partner, or press “All have partners”.',
    buttons: [
      ...sizeButtons(start),
      { label: 'All have partners', event: { type: 'ANSWER', value: 0 } },
    ],
  };
}
