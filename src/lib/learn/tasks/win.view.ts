import { explainWins, shapeWords } from '$lib/explain/reasons';
import { replyWords, sideWords, unpairedWords } from '$lib/explain/slips';
import { viewOfChild } from '$lib/game/child';
import { positionIn } from '$lib/game/setup';
import type { GameView } from '$lib/game/view';
import { announcement, headline, latestMove, note } from '$lib/game/wording';
import type { Position } from '$lib/nim/rules';
import { shapeOf } from '$lib/nim/shapes';
import type { SnapshotFrom } from 'xstate';
import { closingWords, NEXT, type Button, type Effort, type Screen } from './task';
import type { winMachine } from './win.machine';

type Win = SnapshotFrom<typeof winMachine>;

const SIDES: Button[] = [
  { label: 'Go first', event: { type: 'GO_FIRST' }, primary: true },
  { label: 'Go second', event: { type: 'GO_SECOND' }, primary: true },
];

/** A reason that speaks of bundles must show them. */
function needsBundles(position: Position): boolean {
  return (explainWins(position)[0]?.shape ?? shapeOf(position)) === 'bundles';
}

function praise(game: GameView): string {
  if (game.selection || !game.personToMove || game.moves.length < 2) return note(game);
  const left = positionIn({ ...game, moves: game.moves.slice(0, -1) });
  return `Good: you left ${shapeWords(left)}. ${latestMove(game)}`;
}

function slipScreen(win: Win, game: GameView): Pick<Screen, 'note'> & Partial<Screen> {
  const left = positionIn(win.context.game);
  const reply = win.context.game.moves.at(-1);
  const buttons: Button[] = [{ label: 'Try again', event: { type: 'TRY_AGAIN' }, primary: true }];
  if (win.matches({ slipped: 'replying' }))
    return {
      note: 'Watch the computer’s reply.',
      canTake: false,
      announcement: announcement(game),
    };
  if (win.matches({ slipped: 'replied' }) && reply)
    return { note: replyWords(left, reply), buttons };
  const wrongSide = win.matches('wrongSide');
  return {
    note: wrongSide ? sideWords(left) : unpairedWords(left),
    ...((!wrongSide || needsBundles(left)) && { marks: { judged: true } }),
    buttons,
  };
}

export function winScreen(win: Win, effort: Effort): Screen {
  const { task, showBundles } = win.context;
  const game = viewOfChild(win);
  const toggle = { type: 'TOGGLE_BUNDLES' } as const;
  const table = {
    say: game.moves.length === 0 ? task.say : (task.advice ?? task.say),
    scene: game,
    marks: showBundles ? {} : undefined,
    showBundles: {
      label: 'Show bundles',
      event: toggle,
      pressed: showBundles,
      disabled: !win.can(toggle),
    },
    buttons: [],
  };
  if (win.matches('waitingForStart')) {
    const buttons: Button[] = [{ label: 'Start', event: { type: 'CONTINUE' }, primary: true }];
    return {
      ...table,
      headline: 'Computer moves first',
      note: 'Press Start when you are ready.',
      buttons,
    };
  }
  if (win.matches('asking'))
    return {
      ...table,
      headline: 'Who should start?',
      note: 'Only one choice lets you win. Choose, then prove it by winning.',
      buttons: SIDES,
    };
  if (win.matches('solved'))
    return { ...table, headline: 'You win', note: closingWords(effort, task), buttons: [NEXT] };
  if (!win.matches('playing')) return { ...table, headline: 'Not quite', ...slipScreen(win, game) };
  return {
    ...table,
    headline: headline(game),
    note: praise(game),
    announcement: announcement(game, game.moves.length === 0 ? task.say : undefined),
    canTake: game.canTake,
    buttons: [{ label: 'Restart', event: { type: 'RESTART', setup: game } }],
  };
}
