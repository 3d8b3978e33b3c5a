import { previewWords } from '$lib/explain/bundles';
import { walkthrough } from '$lib/explain/method';
import { explainWins, shapeWords } from '$lib/explain/reasons';
import { replyWords, sideWords, unpairedWords } from '$lib/explain/slips';
import { viewOfChild } from '$lib/game/child';
import { positionIn } from '$lib/game/setup';
import type { GameView } from '$lib/game/view';
import { announcement, headline, latestMove, note } from '$lib/game/wording';
import type { Position } from '$lib/nim/rules';
import { shapeOf } from '$lib/nim/shapes';
import type { SnapshotFrom } from 'xstate';
import { closingWords, goOn, NEXT, SHOW_HOW, type TaskView } from './view';
import type { Effort } from './task';
import type { winMachine } from './win.machine';

type Win = SnapshotFrom<typeof winMachine>;
type Part = Pick<TaskView, 'headline' | 'note' | 'buttons'> & Partial<TaskView>;

/** A reason that speaks of bundles must show them. */
function marksFor(position: Position): Pick<TaskView, 'marks'> {
  const shape = explainWins(position)[0]?.shape ?? shapeOf(position);
  return shape === 'bundles' ? { marks: { judged: true } } : {};
}

function asking({ context: { task, page } }: Win): Part {
  return {
    headline: 'Who should start?',
    note: 'Only one choice lets you win. Choose, then prove it by winning.',
    ...(page !== undefined && { note: sideWords(task.start), ...marksFor(task.start) }),
    buttons: [
      { label: 'Go first', event: { type: 'GO_FIRST' }, primary: true },
      { label: 'Go second', event: { type: 'GO_SECOND' }, primary: true },
    ],
  };
}

function playing({ context: { task, page } }: Win, game: GameView): Part {
  const { position, selection, moves } = game;
  const part = {
    headline: headline(game),
    note: note(game),
    announcement: announcement(game, moves.length === 0 ? task.say : undefined),
    canTake: game.canTake,
    buttons: task.test
      ? []
      : [{ label: 'Restart', event: { type: 'RESTART', setup: game } } as const],
  };
  if (!game.personToMove) return part;
  if (page !== undefined) {
    const { move, conclusion = '' } = walkthrough(position);
    const { marks } = marksFor(position);
    const shown = { ...part, note: conclusion, announcement: conclusion };
    if (!marks) return { ...shown, marked: move, note: selection ? part.note : conclusion };
    const other = selection && (selection.row !== move?.row || selection.count !== move.count);
    return { ...shown, marks, note: other ? previewWords(position, selection) : conclusion };
  }
  if (task.bundles && !selection && moves.length < 2)
    return {
      ...part,
      note: `${moves.length > 0 ? latestMove(game) : ''} A tap lifts a counter and all after it, even inside a bundle. What stays makes new bundles.`.trim(),
    };
  if (selection || moves.length < 2 || task.test) return part;
  const left = positionIn({ ...game, moves: moves.slice(0, -1) });
  return { ...part, note: `Good: you left ${shapeWords(left)}. ${latestMove(game)}` };
}

function showingHow({ context: { page = 0 } }: Win, game: GameView): Part {
  const { pages } = walkthrough(game.position);
  const { title = '', question, answer = '', ringed, coveredRow } = pages[page] ?? {};
  return {
    say: question,
    asks: true,
    headline: title,
    note: answer,
    marks: { ringed },
    coveredRow,
    buttons: [goOn(page + 1 < pages.length ? 'Next question' : 'Back to the table')],
  };
}

function slipped(win: Win, game: GameView): Part {
  const { task, game: played } = win.context;
  const [left, reply] = [positionIn(played), played.moves.at(-1)];
  const headline = 'Not quite';
  if (win.matches({ slipped: 'replying' })) {
    const heard = announcement(game);
    return {
      headline,
      note: 'Watch the computer’s reply.',
      announcement: heard,
      canTake: false,
      buttons: [],
    };
  }
  const why = !reply
    ? { note: sideWords(left), ...marksFor(left) }
    : win.matches({ slipped: 'replied' })
      ? { note: replyWords(left, reply) }
      : { note: unpairedWords(left), marks: { judged: true } };
  if (!task.test)
    return {
      headline,
      ...why,
      buttons: [{ label: 'Try again', event: { type: 'TRY_AGAIN' }, primary: true }],
    };
  return {
    say: 'One slip ends the test. Start a new one, or go over the step that teaches this.',
    headline,
    ...why,
    buttons: [{ label: 'New test', event: { type: 'RETAKE' }, primary: true }],
    lesson: reply
      ? { label: 'The three questions', step: 'method' }
      : { label: 'First or second?', step: 'who-starts' },
  };
}

function partFor(win: Win, game: GameView, effort: Effort): Part {
  if (win.matches('asking')) return asking(win);
  if (win.matches('playing')) return playing(win, game);
  if (win.matches('showingHow')) return showingHow(win, game);
  if (win.matches('solved'))
    return { headline: 'You win', note: closingWords(effort, win.context.task), buttons: [NEXT] };
  if (!win.matches('waitingForStart')) return slipped(win, game);
  return {
    headline: 'Computer moves first',
    note: 'Press Start when you are ready.',
    buttons: [goOn('Start')],
  };
}

export function winView(win: Win, effort: Effort): TaskView {
  const { task, helpOff, showBundles } = win.context;
  const game = viewOfChild(win);
  const marks = showBundles ? {} : undefined;
  const screen = {
    say: game.moves.length === 0 ? task.say : (task.advice ?? task.say),
    scene: game,
    marks,
    ...partFor(win, game, effort),
  };
  // With help off, even a slip shows no bundles.
  if (helpOff) return { ...screen, marks };
  if (task.test) return screen;
  const toggle = { type: 'TOGGLE_BUNDLES' } as const;
  const disabled = !win.can(toggle);
  return {
    ...screen,
    showBundles: { label: 'Show bundles', event: toggle, pressed: showBundles, disabled },
    // It stays through the computer's turn, so that it does not blink.
    showHow: !disabled || win.matches('playing') ? { ...SHOW_HOW, disabled } : undefined,
  };
}
