import { bundleWords } from '$lib/explain/bundles';
import { leaveWords, needWords, QUESTIONS, workedExample } from '$lib/explain/method';
import { bundlesOf } from '$lib/nim/bundles';
import { biggestUnpaired, otherRows, placesToPlay, sizesToKeep } from '$lib/nim/method';
import { rowSizes, type Position } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import type { questionsMachine } from './questions.machine';
import { goOn, joined, NEXT, SHOW_HOW, sizeButtons, sizesOn, WRONG, type TaskView } from './view';

type Questions = SnapshotFrom<typeof questionsMachine>;

/** One question. `at` counts from 0. */
type Prompt = { at: number } & Pick<
  TaskView,
  'note' | 'buttons' | 'pointing' | 'marks' | 'coveredRow'
>;

function promptOf(questions: Questions): Prompt {
  const { task, row, needed } = questions.context;
  const { start, say, rowGiven } = task;
  if (questions.matches('biggest')) {
    const pointing = { type: 'ANSWER', at: 'size' } as const;
    return { at: 0, note: joined(say), buttons: sizeButtons(start), pointing, marks: {} };
  }
  if (questions.matches('row')) {
    return {
      at: 1,
      note: `Choose any row with ${bundleWords([biggestUnpaired(start)])}.`,
      buttons: rowSizes(start).map((_, value) => ({
        label: `Row ${value + 1}`,
        event: { type: 'ANSWER', value },
      })),
      pointing: { type: 'ANSWER', at: 'row' },
      marks: {},
    };
  }
  return {
    at: 2,
    note: `Without row ${row + 1}, tap each size that has no partner.`,
    buttons: [
      ...sizesOn(start).map((value) => ({
        label: `${value}`,
        event: { type: 'TOGGLE_SIZE', value } as const,
        pressed: needed.includes(value),
      })),
      { label: 'Nothing', event: { type: 'ANSWER', value: 0 } },
      { ...goOn('Done'), disabled: needed.length === 0 },
    ],
    pointing: { type: 'TOGGLE_SIZE', at: 'size' },
    // A row that the learner did not choose has the reason for it ringed.
    marks: {
      ringed: [
        ...(rowGiven ? [{ row, size: biggestUnpaired(start) }] : []),
        ...bundlesOf(otherRows(start, row), needed),
      ],
    },
    coveredRow: row,
  };
}

/** Rings what the biggest bundle was broken into. The counter that is over is lifted. */
function enoughOn(start: Position, row: number, done?: string): Partial<TaskView> {
  const sizes = sizesToKeep(start, row);
  return {
    marks: { judged: true, ringed: sizes.map((size) => ({ row, size })) },
    headline: `${biggestUnpaired(start)} is more than ${sizes.join(' + ')}`,
    note: joined(done),
  };
}

export function questionsView(questions: Questions): TaskView {
  const { task, row, needed, fault, told } = questions.context;
  const { start, bundles, done } = task;
  const scene = { start, position: start };
  const { answers, ringed, move } = workedExample(start, row);
  if (questions.matches('solved')) {
    return {
      scene: { ...scene, selection: move },
      marks: { judged: true },
      headline: 'Right: paired',
      verdict: 'right',
      note: joined(`They need ${needWords(start, row)}.`, leaveWords(start, move), done),
      buttons: [NEXT],
      ...(task.hardest && enoughOn(start, row, done)),
    };
  }
  const { at, marks, ...prompt } = promptOf(questions);
  const shown = [ringed.slice(0, 1), placesToPlay(start), ringed.slice(1)][at];
  return {
    ...prompt,
    scene,
    headline: task.rowGiven ? 'Answer question 3' : `Question ${at + 1} of 3`,
    // A right answer led here. Its tick goes once the learner starts on this question.
    verdict: at > 0 && !task.rowGiven && needed.length === 0 && !told ? 'right' : undefined,
    questions: [
      ...(task.rowGiven ? answers.slice(0, at) : []),
      { question: QUESTIONS[at] ?? '', answer: told ? answers[at]?.answer : undefined },
    ],
    ...(fault && { ...WRONG, note: fault }),
    marks: told ? { ringed: shown } : bundles || fault ? marks : undefined,
    showHow: questions.can({ type: 'SHOW_HOW' }) ? SHOW_HOW : undefined,
  };
}
