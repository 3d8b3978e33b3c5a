// The events that a visitor, or the demo, sends to a game.
import type { GameEvent } from '$lib/game/machine';
import type { GameView } from '$lib/game/view';
import { largestTake, occupiedRows } from '$lib/nim/rules';
import type { Scene } from '$lib/table/scene';

export const selectOne = ({ position }: Scene): Extract<GameEvent, { type: 'SELECT' }> => ({
  type: 'SELECT',
  move: { row: occupiedRows(position)[0] ?? 0, count: 1 },
});

export function tableEvents(
  game: GameView,
): Record<'SELECT' | 'CLEAR' | 'TAKE' | 'RESTART', GameEvent> {
  return {
    SELECT: selectOne(game),
    CLEAR: { type: 'CLEAR' },
    TAKE: { type: 'TAKE' },
    RESTART: { type: 'RESTART', setup: { start: game.start, seats: game.seats } },
  };
}

/** Takes whole rows, so that a game is soon over. Nothing, where a timer runs or the game has ended. */
export function demoMove({
  position,
  canTake,
  canSelect,
  waiting,
}: GameView): GameEvent | undefined {
  if (waiting) return { type: 'RESUME' };
  if (canTake) return { type: 'TAKE' };
  const row = occupiedRows(position).at(-1) ?? 0;
  if (canSelect) return { type: 'SELECT', move: { row, count: largestTake(position, row) } };
}
