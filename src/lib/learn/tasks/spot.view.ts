import { partnerFault } from '$lib/explain/answers';
import { bundlesOf } from '$lib/nim/bundles';
import { isPaired, rowValues } from '$lib/nim/strategy';
import type { SnapshotFrom } from 'xstate';
import type { spotMachine } from './spot.machine';
import { joined, NEXT, sizeButtons, WRONG, type TaskView } from './view';

const QUESTION = 'Which size has no partner?';

export function spotView(spot: SnapshotFrom<typeof spotMachine>): TaskView {
  const { task, wrong } = spot.context;
  const { start, say, done, bundles } = task;
  const scene = { start, position: start };
  if (spot.matches('solved')) {
    return {
      scene,
      marks: { judged: true },
      headline: isPaired(start) ? 'Right: paired' : 'Right: not paired',
      verdict: 'right',
      note: joined(done),
      buttons: [NEXT],
    };
  }
  const fault = wrong === undefined ? undefined : partnerFault(start, wrong);
  const ringed = bundlesOf(rowValues(start), wrong ? [wrong] : []);
  return {
    scene,
    marks: bundles || fault ? { ringed } : undefined,
    pointing: { type: 'ANSWER', at: 'size' },
    headline: QUESTION,
    note: joined(say),
    ...(fault && { ...WRONG, questions: [{ question: QUESTION }], note: fault }),
    buttons: [
      ...sizeButtons(start),
      { label: 'All have partners', event: { type: 'ANSWER', value: 0 } },
    ],
  };
}
