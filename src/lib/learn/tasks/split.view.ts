import { splitWords } from '$lib/explain/bundles';
import { plural } from '$lib/explain/words';
import { countersLeft } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import type { splitMachine } from './split.machine';
import { closingWords, NEXT, sizeButtons, type TaskView } from './view';
import type { Effort } from './task';

export function splitView(split: SnapshotFrom<typeof splitMachine>, effort: Effort): TaskView {
  const { task, loose, fault } = split.context;
  const { start, say } = task;
  const table = { say, scene: { start, position: start }, marks: { loose } };
  if (split.matches('solved')) {
    const headline = splitWords(countersLeft(start));
    return { ...table, headline, note: closingWords(effort, task), buttons: [NEXT] };
  }
  return {
    ...table,
    headline: fault ? 'Not quite' : plural(loose, 'loose counter'),
    note: fault ?? `What is the biggest bundle that fits in ${loose}? Tap its size.`,
    buttons: sizeButtons(start),
  };
}
