import { leaveWords, workedExample } from '$lib/explain/method';
import { placesToPlay } from '$lib/nim/method';
import type { Position } from '$lib/nim/rules';
import { simplestWin } from '$lib/nim/shapes';
import { groupSize, limitMatters } from '$lib/nim/strategy';
import type { SnapshotFrom } from 'xstate';
import type { exampleMachine } from './example.machine';
import { joined, NEXT, type TaskView } from './view';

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

export function exampleView({ context }: SnapshotFrom<typeof exampleMachine>): TaskView {
  const { start, say = '', test } = context.task;
  const worked = { scene: { start, position: start }, headline: say, ...workedOn(start) };
  if (!test) return { ...worked, buttons: [NEXT] };
  return {
    ...worked,
    buttons: [{ label: 'New test', event: { type: 'RETAKE' }, primary: true }],
    exits: [
      worked.questions
        ? { label: 'Go over the questions', to: { kind: 'course', step: 'method', index: 0 } }
        : { label: 'Go over who starts', to: { kind: 'course', step: 'who-starts', index: 0 } },
    ],
  };
}
