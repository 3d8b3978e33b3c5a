import { bundleWords } from '$lib/explain/bundles';
import { answerPages, keepWords } from '$lib/explain/method';
import { bundlesOf } from '$lib/nim/bundles';
import { biggestUnpaired, moveByMethod, otherRows, total } from '$lib/nim/method';
import { play, rowSizes } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import type { questionsMachine } from './questions.machine';
import { closingWords, goOn, NEXT, SHOW_HOW, sizeButtons, type TaskView } from './view';
import type { Effort } from './task';

type Questions = SnapshotFrom<typeof questionsMachine>;
type Prompt = Pick<TaskView, 'note' | 'buttons' | 'pointing' | 'marks'>;

function prompt({ task: { start }, question, row, kept }: Questions['context']): Prompt {
  if (question === 1) {
    return {
      note: 'Count the bundles of each size, biggest first. Then tap the size.',
      buttons: sizeButtons(start),
      pointing: { type: 'ANSWER', at: 'size' },
    };
  }
  if (question === 2) {
    return {
      note: `The biggest bundle with no partner is ${bundleWords([biggestUnpaired(start)])}. Choose any row that has that size.`,
      buttons: rowSizes(start).map((_, value) => ({
        label: `Row ${value + 1}`,
        event: { type: 'ANSWER', value },
      })),
      pointing: { type: 'ANSWER', at: 'row' },
    };
  }
  return {
    note: `Row ${row + 1} is covered. Tap every size that has no partner in the other rows. Then press Keep, which adds them up.`,
    buttons: [
      ...sizeButtons(start).map(({ label }) => ({
        label,
        event: { type: 'TOGGLE_SIZE', value: Number(label) } as const,
        pressed: kept.includes(Number(label)),
      })),
      {
        label: `Keep ${total(kept)}`,
        event: { type: 'ANSWER', value: total(kept) },
        primary: true,
      },
    ],
    pointing: { type: 'TOGGLE_SIZE', at: 'size' },
    marks: { ringed: bundlesOf(otherRows(start, row), kept) },
  };
}

export function questionsView(questions: Questions, effort: Effort): TaskView {
  const { task, question, row, fault } = questions.context;
  const { start, bundles, answered = 0 } = task;
  const scene = { start, position: start };
  const page = answerPages(start, row)[question - 1];
  if (questions.matches('introducing')) {
    return {
      say: task.say,
      scene,
      marks: bundles ? {} : undefined,
      headline: 'Three questions',
      note: `${['You answer all three', 'You answer the last two', 'You answer the last one', 'This time, just watch'][answered]}.`,
      buttons: [goOn('Start')],
    };
  }
  if (page) {
    const { title, coveredRow, answer, ringed } = page;
    const table = { say: page.question, asks: true, scene, coveredRow, headline: title };
    if (questions.matches('watching')) {
      const buttons = [goOn(question < 3 ? 'Next question' : 'See the move')];
      return { ...table, marks: { ringed }, note: answer, buttons };
    }
    const { marks = {}, ...asked } = prompt(questions.context);
    const verdict = fault && { headline: 'Not quite', note: fault };
    return {
      ...table,
      ...asked,
      ...verdict,
      marks: bundles ? marks : undefined,
      showHow: questions.can({ type: 'SHOW_HOW' }) ? SHOW_HOW : undefined,
    };
  }
  const move = moveByMethod(start, row);
  if (questions.matches('taking')) {
    return {
      say: 'The counters that must go are lifted. Without them, every bundle has a partner.',
      scene: { ...scene, selection: move, personToMove: true },
      marks: { judged: true },
      headline: 'Make the move',
      note: keepWords(start, move),
      canTake: true,
      buttons: [],
    };
  }
  return {
    say: 'Every bundle now has a partner. Leave the table like this on every turn, and you win.',
    scene: { start, position: play(start, move) },
    marks: { judged: true },
    headline: 'Paired',
    // Watching is not an attempt.
    note: answered === 3 ? (task.done ?? '') : closingWords(effort, task),
    buttons: [NEXT],
  };
}
