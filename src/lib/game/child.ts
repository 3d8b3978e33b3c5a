// How a chart invokes the game, hears from it, and sends to it.
import {
  sendParent,
  sendTo,
  type ActionFunction,
  type ActorRefFrom,
  type EventObject,
  type MachineContext,
} from 'xstate';
import { latest } from './actor';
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

/** Invoke this with the id `game`. */
export const childGame = gameMachine.provide({
  actions: {
    announceDeal: sendParent(({ context }) => news('DEALT', context)),
    announceMove: sendParent(({ context }) => news('MOVED', context)),
    announceEnd: sendParent(({ context }) => news('ENDED', context)),
  },
});

type Sender<Sent> = <Context extends MachineContext, Event extends EventObject>(
  make: (args: { context: Context; event: Event }) => Sent,
) => ActionFunction<Context, Event, Event, undefined, never, never, never, never, never>;

/** `sendTo` with an id checks nothing. This one accepts only the events that the child takes. */
export function senderTo<Sent extends EventObject>(id: string): Sender<Sent> {
  return (make) => sendTo(id, make);
}

export const sendToGame = senderTo<GameEvent>('game');

interface Parent {
  children: { game?: ActorRefFrom<typeof gameMachine> };
  can(event: GameEvent): boolean;
}

/** The game that a chart invokes. The player's events go to that chart, which passes them on. */
export function viewOfChild(parent: Parent): GameView {
  if (!parent.children.game) throw new Error('This chart invokes no game.');
  return viewOf(latest(parent.children.game), (event) => parent.can(event));
}
