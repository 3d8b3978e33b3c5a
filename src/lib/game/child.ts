// How a chart invokes the game, hears from it, and shows it.
import { latest } from '$lib/statechart/binding';
import type { Sender } from '$lib/statechart/send';
import type { ActorRefFrom } from 'xstate';
import { gameMachine, type GameContext, type GameEvent } from './machine';
import type { Played } from './setup';
import { viewOf, type GameView } from './view';

/** What the game tells its parent. In `MOVED`, the decided move is already the last of the moves. */
export interface GameNews {
  type: 'DEALT' | 'MOVED' | 'ENDED';
  game: Played;
}

function news(type: GameNews['type'], { start, seats, moves, selection }: GameContext): GameNews {
  return { type, game: { start, seats, moves: selection ? [...moves, selection] : moves } };
}

/** The game, as the child of a chart that takes its news. */
export function childGame(sendToParent: Sender<GameNews>): typeof gameMachine {
  return gameMachine.provide({
    actions: {
      /** Tells the parent of a new deal. */
      announceDeal: sendToParent(({ context }) => news('DEALT', context)),
      /** Tells the parent of the move that is decided. */
      announceMove: sendToParent(({ context }) => news('MOVED', context)),
      /** Tells the parent that the game is over. */
      announceEnd: sendToParent(({ context }) => news('ENDED', context)),
    },
  });
}

interface Parent {
  children: { game?: ActorRefFrom<typeof gameMachine> };
  can(event: GameEvent): boolean;
}

/** The game that a chart invokes. The player's events go to that chart, which passes them on. */
export function viewOfChild(parent: Parent): GameView {
  if (!parent.children.game) throw new Error('This chart invokes no game.');
  return viewOf(latest(parent.children.game), (event) => parent.can(event));
}
