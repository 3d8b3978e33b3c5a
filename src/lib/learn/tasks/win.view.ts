import { leaveWords } from '$lib/explain/method';
import { explainWins } from '$lib/explain/reasons';
import { sideWords } from '$lib/explain/slips';
import { moveWords } from '$lib/explain/words';
import { viewOfChild } from '$lib/game/child';
import type { GameView } from '$lib/game/view';
import { announcement, headline, latestMove, note } from '$lib/game/wording';
import { play, rowSize, type Position } from '$lib/nim/rules';
import type { SnapshotFrom } from 'xstate';
import { shapeName } from './shapes';
import { workedOn } from './example.view';
import type { Effort } from './task';
import { GOAL, goOn, joined, NEXT, SHOW_HOW, type TaskView } from './view';
import type { winMachine } from './win.machine';
import { marksFor, slipView } from './win.slip';

type Win = SnapshotFrom<typeof winMachine>;
type Part = Omit<TaskView, 'scene'>;

function asking({ context: { task, told, showBundles } }: Win): Part {
  return {
    headline: 'Who should start?',
    note: joined(task.say),
    // Ticks and crosses would give the answer away.
    marks: showBundles ? {} : undefined,
    ...(told && { note: sideWords(task.start), ...marksFor(task.start) }),
    buttons: [
      { label: 'Go first', event: { type: 'GO_FIRST' }, primary: true },
      { label: 'Go second', event: { type: 'GO_SECOND' }, primary: true },
    ],
    exits: task.test ? task.exits : undefined,
  };
}

/** What stays on show after Show me how. */
function shownMove({ context: { task } }: Win, position: Position): Partial<Part> {
  const [win] = explainWins(position);
  if (!win) return {};
  const { move, shape, why } = win;
  const take = `Take ${moveWords(move)}.`;
  if (shape !== 'bundles') return { marked: move, note: `${take} ${why}` };
  if (task.shapes)
    return { marked: move, note: `${take} That leaves ${shapeName(play(position, move))}.` };
  return { marks: { judged: true }, note: leaveWords(position, move) };
}

function playing(win: Win, game: GameView): Part {
  const { task, told } = win.context;
  const { position, selection, moves, personToMove } = game;
  const opening = moves.length === 0 && task.first !== 'ask';
  const part: Part = {
    headline: headline(game),
    note: opening
      ? joined(task.say)
      : joined(personToMove && moves.length > 0 && latestMove(game), task.advice ?? GOAL),
    canTake: game.canTake,
    buttons: task.test ? [] : [{ label: 'Restart', event: { type: 'RESTART', setup: game } }],
    ...(told && personToMove && shownMove(win, position)),
  };
  const heard = {
    announcement: announcement(game, personToMove ? part.note || undefined : undefined),
  };
  if (!personToMove) return { ...part, ...heard };
  if (selection) {
    const left = rowSize(position, selection.row) - selection.count;
    return { ...part, ...heard, headline: `Row ${selection.row + 1} will keep ${left}` };
  }
  // The game goes on only after a right move.
  return { ...part, ...heard, verdict: moves.length > 1 ? 'right' : undefined };
}

function effortWords({ slipped, helped, replay }: Effort): string {
  const helpedHow = slipped ? 'after a slip, and with help' : 'with help';
  const cleanHow = replay ? 'again, with no slip' : 'on the first try';
  return `You did it ${helped ? helpedHow : slipped ? 'after a slip' : cleanHow}.`;
}

function solved({ context: { task } }: Win, game: GameView, effort: Effort): Part {
  return {
    headline: 'You win',
    note: task.done ?? effortWords(effort),
    buttons: task.shapes ? [] : [NEXT],
    exits: task.test ? undefined : task.exits,
    result: task.shapes ? note(game) : undefined,
  };
}

function partFor(win: Win, game: GameView, effort: Effort): Part {
  if (win.matches('asking')) return asking(win);
  if (win.matches('playing')) return playing(win, game);
  if (win.matches('solved')) return solved(win, game, effort);
  if (win.matches('showingHow'))
    return {
      headline: 'The three questions',
      ...workedOn(game.position),
      buttons: [goOn('Back to the table')],
    };
  if (win.matches('waitingForStart'))
    return {
      headline: 'The computer starts',
      note: joined(win.context.task.say),
      buttons: [goOn('Start')],
    };
  return slipView(win, game);
}

export function winView(win: Win, effort: Effort): TaskView {
  const { task, helpOff, showBundles } = win.context;
  const game = viewOfChild(win);
  const marks = showBundles ? { judged: task.bundles === 'judged' } : undefined;
  const view = { scene: game, marks, ...partFor(win, game, effort) };
  if (helpOff || task.test) return view;
  const toggle = { type: 'TOGGLE_BUNDLES' } as const;
  const disabled = !win.can(toggle);
  return {
    ...view,
    showBundles:
      task.bundles === 'offered'
        ? { label: 'Show bundles', event: toggle, pressed: showBundles, disabled }
        : undefined,
    // It stays through the computer's turn, so that it does not blink.
    showHow: !disabled || win.matches('playing') ? { ...SHOW_HOW, disabled } : undefined,
  };
}
