import { splitWords } from '$lib/explain/bundles';
import { countersLeft } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import type { splitMachine } from './split.machine';
import { joined, NEXT, sizeButtons, WRONG, type TaskView } from './view';

export function splitView(split: SnapshotFrom<typeof splitMachine>): TaskView {
  const { task, loose, fault } = split.context;
  const { start, say, done } = task;
  const table = { scene: { start, position: start }, marks: { loose } };
  if (split.matches('solved')) {
    const headline = splitWords(countersLeft(start));
    return { ...table, headline, verdict: 'right', note: joined(done), buttons: [NEXT] };
  }
  return {
    ...table,
    headline: `${loose} loose`,
    note: joined(say, 'Tap the biggest size that fits.'),
    ...(fault && {
      ...WRONG,
      questions: [{ question: `What is the biggest size that fits in ${loose}?` }],
      note: fault,
    }),
    buttons: sizeButtons(start),
  };
}
