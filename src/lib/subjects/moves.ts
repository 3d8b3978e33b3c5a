// The events that a visitor, a tour or a link sends to a game.
import type { GameEvent, GameSnapshot } from '$lib/game/machine';
import { moverIn, positionIn } from '$lib/game/setup';
import type { GameView } from '$lib/game/view';
import { opponents } from '$lib/nim/opponents';
import { randomFrom } from '$lib/nim/random';
import { isLegal, occupiedRows, type Move } from '$lib/nim/rules';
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

/** Plays moves again, for as long as the game goes along. A computer that would choose another is told its move. */
export function* replay(
  moves: readonly Move[],
  now: () => GameSnapshot | undefined,
): Generator<GameEvent | 'timer'> {
  for (const move of moves) {
    const game = now();
    if (!game || !isLegal(positionIn(game.context), move)) return;
    const mover = moverIn(game.context);
    if (mover === 'person') yield* [{ type: 'SELECT', move }, { type: 'TAKE' }] as const;
    else if (game.matches({ computerThinking: 'pausing' })) {
      const own = opponents[mover](positionIn(game.context), randomFrom(game.context.seed));
      if (own.row !== move.row || own.count !== move.count) yield { type: 'PLAN', move };
      yield* ['timer', 'timer'] as const;
    }
    if (!now()?.matches('committing')) return;
    yield 'timer';
  }
}
