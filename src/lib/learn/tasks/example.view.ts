import { leaveWords, needWords, workedExample } from '$lib/explain/method';
import { moveByMethod, placesToPlay } from '$lib/nim/method';
import type { Position } from '$lib/nim/rules';
import { simplestWin } from '$lib/nim/shapes';
import { groupSize, limitMatters } from '$lib/nim/strategy';
import type { SnapshotFrom } from 'xstate';
import type { exampleMachine } from './example.machine';
import { goOn, joined, NEXT, PRACTICE, type TaskView } from './view';

/** The three questions, answered on this table. Show me how uses it too. */
export function workedOn(position: Position): Pick<TaskView, 'marks' | 'questions' | 'note'> {
  const rows = placesToPlay(position).map(({ row }) => row);
  const row = rows.find((one) => one === simplestWin(position)?.row) ?? rows[0];
  if (row === undefined)
    return { marks: { judged: true }, note: 'Every bundle has a partner, so go second.' };
  const { answers, ringed, move } = workedExample(position, row);
  const groups = limitMatters(position) && `Groups of ${groupSize(position)} are set aside.`;
  return {
    marks: { ringed },
    questions: answers,
    note: joined(groups, leaveWords(position, move)),
  };
}

export function exampleView(example: SnapshotFrom<typeof exampleMachine>): TaskView {
  const { start, say = '', slipped } = example.context.task;
  const scene = { start, position: start };
  const worked = { scene, headline: say, ...workedOn(start) };
  if (slipped) {
    const step = slipped === 'side' ? 'who-starts' : 'method';
    return {
      ...worked,
      note: joined(slipped === 'side' && worked.questions && 'Go first.', worked.note),
      buttons: [{ label: 'New test', event: { type: 'RETAKE' }, primary: true }],
      exits: [
        { label: 'Practice', to: PRACTICE },
        { label: 'Redo the lesson', to: { kind: 'course', step, index: 0 } },
      ],
    };
  }
  const move = moveByMethod(start);
  if (example.matches('answered')) {
    const note = `Without row ${move.row + 1}, ${needWords(start, move.row)} is left with no partner.`;
    return { ...worked, note, buttons: [goOn('Show the move')] };
  }
  return {
    scene: { ...scene, selection: move },
    marks: { judged: true },
    headline: 'This move pairs it',
    note: `Row ${move.row + 1} keeps only the partner that was needed: ${needWords(start, move.row)}. So take the other ${move.count}.`,
    buttons: [NEXT],
  };
}
