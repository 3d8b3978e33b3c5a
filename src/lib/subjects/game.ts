// The game, as the inspector runs it.
import { moveWords, plural, whyIllegal } from '$lib/explain/words';
import { gameMachine, type GameEvent, type GameInput } from '$lib/game/machine';
import { moverIn } from '$lib/game/setup';
import { viewOf, type GameView as View } from '$lib/game/view';
import { latestMove } from '$lib/game/wording';
import { isLegal, rowSizes } from '$lib/nim/rules';
import { TOUR } from './game-tour';
import GameSettings from './GameSettings.svelte';
import GameView from './GameView.svelte';
import type { LinkedSubject } from './linked';
import { replay, tableEvents } from './moves';

const isSelect = (event: { type: string }): event is Extract<GameEvent, { type: 'SELECT' }> =>
  event.type === 'SELECT';

/** Says in Nim's words what an event meant. `game` is as the event left it. */
export function noteOn(event: { type: string }, game: View): string | undefined {
  if (isSelect(event)) {
    const why = !isLegal(game.position, event.move) && whyIllegal(game.position, event.move);
    return `${moveWords(event.move)}${why ? `: ${why}` : ''}.`;
  }
  if (event.type === 'JUMP') return `Now ${plural(game.moves.length, 'move')} into the game.`;
  if (event.type.includes('.lift.')) return latestMove(game);
  if (event.type.includes('.think.') && game.selection)
    return `Computer chose ${moveWords(game.selection)}.`;
}

export function gameSubject(input: GameInput): LinkedSubject<typeof gameMachine> {
  return {
    machine: gameMachine,
    input,
    View: GameView,
    Settings: GameSettings,
    events(snapshot) {
      const { start, seats, moves } = snapshot.context;
      return {
        ...tableEvents(viewOf(snapshot)),
        JUMP: { type: 'JUMP', to: { start, seats, moves: moves.slice(0, -2) } },
        HOLD: { type: 'HOLD' },
        RESUME: { type: 'RESUME' },
      };
    },
    note: (event, snapshot) => noteOn(event, viewOf(snapshot)),
    derived(snapshot) {
      const game = viewOf(snapshot);
      return { position: rowSizes(game.position), mover: game.over ? null : moverIn(game) };
    },
    // The game page sends none of the first three, and a new table has nothing to restart.
    quiet: ({ context }) => ['JUMP', 'HOLD', 'RESUME', ...(context.moves[0] ? [] : ['RESTART'])],
    tour: TOUR,
    place: ({ context }) => ({ machine: 'game', game: { ...context, seed: context.dealSeed } }),
    open: ({ game }) =>
      game && { input: { ...game, moves: [] }, script: (now) => replay(game.moves, now) },
  };
}
