import { partnerWords } from '$lib/explain/bundles';
import { plural } from '$lib/explain/words';
import { play } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import { TRIES, type breakMachine } from './break.machine';
import { goOn, joined, NEXT, type TaskView } from './view';

export function breakView(attempt: SnapshotFrom<typeof breakMachine>): TaskView {
  const { task, selection, tried } = attempt.context;
  const { start, say, done } = task;
  const table = { scene: { start, position: start }, marks: { judged: true } };
  if (attempt.matches('solved')) {
    const headline = 'Every move breaks a pair';
    return { ...table, headline, verdict: 'right', note: joined(done), buttons: [NEXT] };
  }
  const left = TRIES - tried.length;
  return {
    ...table,
    scene: { ...table.scene, selection, personToMove: true, canSelect: true },
    headline:
      left > 0 ? `Try ${plural(left, tried.length > 0 ? 'more move' : 'move')}` : 'Can it be done?',
    questions: [{ question: 'Find a move that keeps this table paired.' }],
    note: selection ? `Now ${partnerWords(play(start, selection))}.` : joined(say),
    buttons: [{ ...goOn('It cannot be done'), disabled: !attempt.can({ type: 'CONTINUE' }) }],
  };
}
