// What the inspector's components derive from its snapshot.
import type { GameEvent } from '$lib/game/machine';
import { viewOf, type GameView } from '$lib/game/view';
import { occupiedRows } from '$lib/nim/rules';
import { transitionId } from './graph';
import { entryIn } from './log';
import type { InspectorEvent, InspectorSnapshot } from './machine';
import { stateOf } from './narrate';
import { arrowsFrom, snapshotOf } from './replay';

export interface InspectorProps {
  inspector: InspectorSnapshot;
  send: (event: InspectorEvent) => void;
}

/** The game at the entry on show. */
export function gameOn({ context }: InspectorSnapshot): GameView {
  return viewOf(snapshotOf(entryIn(context)));
}

/** One event of each type, and whether the game would take it. SELECT asks for one counter, and JUMP goes back one move. */
export function sampleEvents(
  inspector: InspectorSnapshot,
): { event: GameEvent; accepted: boolean }[] {
  const { start, seats, moves, position } = gameOn(inspector);
  const shown = snapshotOf(entryIn(inspector.context));
  const events: GameEvent[] = [
    { type: 'SELECT', move: { row: occupiedRows(position)[0] ?? 0, count: 1 } },
    { type: 'CLEAR' },
    { type: 'TAKE' },
    { type: 'RESTART', setup: { start, seats } },
    { type: 'JUMP', to: { start, seats, moves: moves.slice(0, -1) } },
    { type: 'HOLD' },
    { type: 'RESUME' },
  ];
  return events.map((event) => ({ event, accepted: shown.can(event) }));
}

export interface ChartMarks {
  /** Ids of the active states, outermost first. */
  readonly active: readonly string[];
  /** Ids of the transitions that led here, and of those that can be taken next. */
  readonly path: readonly string[];
  readonly open: readonly string[];
}

export function marksOn(inspector: InspectorSnapshot): ChartMarks {
  const { log, at } = inspector.context;
  const entry = entryIn(inspector.context);
  const refused = sampleEvents(inspector).filter(({ accepted }) => !accepted);
  return {
    active: [gameOn(inspector).phase, stateOf(entry)].map((name) => `nim.${name}`),
    path: log.findLast(({ path }, index) => index <= at && path.length > 0)?.path ?? [],
    open: arrowsFrom(entry)
      .filter(({ eventType }) => refused.every(({ event }) => event.type !== eventType))
      .map(transitionId),
  };
}
