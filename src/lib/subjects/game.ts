// The game, as the inspector runs it.
import { moveWords, plural, whyIllegal } from '$lib/explain/words';
import { gameMachine, type GameEvent, type GameInput } from '$lib/game/machine';
import { moverIn, type Played } from '$lib/game/setup';
import { viewOf, type GameView } from '$lib/game/view';
import { latestMove } from '$lib/game/wording';
import type { Script, Subject } from '$lib/inspector/subject';
import { isLegal, rowSizes } from '$lib/nim/rules';
import { demoMove, tableEvents } from './moves';
import { TOUR } from './tour';

const isSelect = (event: { type: string }): event is Extract<GameEvent, { type: 'SELECT' }> =>
  event.type === 'SELECT';

/** Says in Nim's words what an event meant. `game` is as the event left it. */
export function noteOn(event: { type: string }, game: GameView): string | undefined {
  if (isSelect(event)) {
    const why = !isLegal(game.position, event.move) && whyIllegal(game.position, event.move);
    return `${moveWords(event.move)}${why ? `: ${why}` : ''}.`;
  }
  if (event.type === 'JUMP') return `Now ${plural(game.moves.length, 'move')} into the game.`;
  if (event.type.includes('.lift.')) return latestMove(game);
  if (event.type.includes('.think.') && game.selection)
    return `Computer chose ${moveWords(game.selection)}.`;
}

export function gameSubject(input: GameInput): Subject<typeof gameMachine> {
  return {
    machine: gameMachine,
    input,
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
    demo: {
      label: 'Watch a game',
      first: (snapshot) => tableEvents(viewOf(snapshot)).RESTART,
      next: (snapshot) => demoMove(viewOf(snapshot)),
    },
    tour: TOUR,
  };
}

/** Plays a game's moves again. With the game's own seed, the computer chooses as it did. */
export function replayOf({ start, seats, moves }: Played): Script<typeof gameMachine> {
  return function* (now) {
    for (const [index, move] of moves.entries()) {
      if (moverIn(now().context) === 'person')
        yield* [{ type: 'SELECT', move }, { type: 'TAKE' }] as const;
      else {
        yield 'timer';
        const { row, count } = now().context.selection ?? {};
        if (row !== move.row || count !== move.count) {
          yield { type: 'JUMP', to: { start, seats, moves: moves.slice(0, index + 1) } };
          continue;
        }
        yield 'timer';
      }
      yield 'timer';
    }
  };
}
