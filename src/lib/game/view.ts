import { occupiedRows, type Move, type Position } from '$lib/nim/rules';
import type { GameEvent, GameSnapshot } from './machine';
import { moverIn, personWon, positionIn, winnerIn, type Played, type Side } from './setup';

/** A game as components see it: plain data, all derived from one snapshot. */
export interface GameView extends Played {
  /** The name of the outermost active state. */
  readonly phase: string;
  readonly dealSeed: number;
  readonly waiting: boolean;
  readonly over: boolean;
  readonly position: Position;
  readonly selection: Move | null;
  readonly winner: Side | undefined;
  /** A person has won. */
  readonly won: boolean;
  readonly personToMove: boolean;
  readonly canSelect: boolean;
  readonly canTake: boolean;
}

/** A chart that stands between the player and the game says in `passes` what it lets through. */
export function viewOf(
  snapshot: GameSnapshot,
  passes: (event: GameEvent) => boolean = () => true,
): GameView {
  const { value, context } = snapshot;
  const position = positionIn(context);
  const can = (event: GameEvent): boolean => passes(event) && snapshot.can(event);
  return {
    ...context,
    phase: typeof value === 'string' ? value : Object.keys(value).join(),
    waiting: snapshot.matches({ computerThinking: 'waiting' }),
    over: snapshot.matches('gameOver'),
    position,
    winner: winnerIn(context),
    won: personWon(context),
    personToMove: moverIn(context) === 'person',
    canSelect: occupiedRows(position).some((row) =>
      can({ type: 'SELECT', move: { row, count: 1 } }),
    ),
    canTake: can({ type: 'TAKE' }),
  };
}
