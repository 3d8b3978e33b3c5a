import { brokenWords } from '$lib/explain/bundles';
import { plural } from '$lib/explain/words';
import type { SnapshotFrom } from 'xstate';
import { TRIES, type breakMachine } from './break.machine';
import { goOn, NEXT, type TaskView } from './view';

export function breakView(attempt: SnapshotFrom<typeof breakMachine>): TaskView {
  const { task, selection, tried } = attempt.context;
  const { start, say, advice, done = '' } = task;
  const table = { scene: { start, position: start }, marks: { judged: true } };
  if (attempt.matches('solved'))
    return {
      ...table,
      say: advice,
      headline: 'Every move breaks a pair',
      note: done,
      buttons: [NEXT],
    };
  const left = TRIES - tried.length;
  return {
    ...table,
    say,
    scene: { ...table.scene, selection, personToMove: true, canSelect: true },
    headline:
      left > 0
        ? `Try ${plural(left, tried.length > 0 ? 'more move' : 'move')}`
        : 'Can any move do it?',
    note: selection
      ? brokenWords(start, selection)
      : 'Tap a counter to lift it and all to its right. Nothing is taken.',
    buttons: [{ ...goOn('It cannot be done'), disabled: !attempt.can({ type: 'CONTINUE' }) }],
  };
}
