import { latest, run } from '$lib/game/actor';
import { viewOf, type GameView } from '$lib/game/view';
import type { GameEvent, GameInput } from '$lib/game/machine';
import { occupiedRows } from '$lib/nim/rules';
import { createActor, type SnapshotFrom } from 'xstate';
import { transitionId } from './graph';
import { entryIn } from './log';
import { inspectorMachine, SLOWDOWN, type InspectorEvent, type Speed } from './machine';
import { stateOf } from './narrate';
import { arrowsFrom, snapshotOf, timerIn, type Entry } from './replay';

/** The inspector's chart and the game on show, as components see them. */
export class Inspector {
  readonly send: (event: InspectorEvent) => void;
  readonly sendToGame: (event: GameEvent) => void;
  readonly snapshot: SnapshotFrom<typeof inspectorMachine>;
  readonly entry: Entry;
  readonly before: Entry | undefined;
  readonly game: GameView;
  /** One event of each type, and whether the game would take it now. */
  readonly events: { event: GameEvent; accepted: boolean }[];
  /** Ids of the active states, outermost first. */
  readonly active: string[];
  /** Ids of the transitions that led here, and of those that can be taken next. */
  readonly path: readonly string[];
  readonly open: string[];
  /** A rewind or the tour stops the clock, whatever was chosen. */
  readonly speed: Speed;
  /** In real milliseconds; 0 while paused. */
  readonly timerLength: number;

  constructor(input: GameInput) {
    const actor = run(createActor(inspectorMachine, { input }));
    this.send = actor.send;
    this.sendToGame = (event) => actor.send({ type: 'SEND', event });
    this.snapshot = $derived(latest(actor));
    const { log, at } = $derived(this.snapshot.context);
    this.entry = $derived(entryIn(this.snapshot.context));
    this.before = $derived(log[at - 1]);

    const shown = $derived(snapshotOf(this.entry));
    this.game = $derived(viewOf(shown));
    this.events = $derived(
      samples(this.game).map((event) => ({ event, accepted: shown.can(event) })),
    );
    this.active = $derived([this.game.phase, stateOf(this.entry)].map((name) => `nim.${name}`));
    this.path = $derived(
      log.findLast(({ path }, index) => index <= at && path.length > 0)?.path ?? [],
    );
    this.open = $derived(
      arrowsFrom(this.entry)
        .filter(({ eventType }) =>
          this.events.every(({ event, accepted }) => accepted || event.type !== eventType),
        )
        .map(transitionId),
    );
    this.speed = $derived(
      this.snapshot.matches('running') ? this.snapshot.context.speed : 'paused',
    );
    const pace = $derived({ normal: 1, slow: SLOWDOWN, paused: 0 }[this.speed]);
    this.timerLength = $derived((timerIn(this.entry)?.ms ?? 0) * pace);
  }
}

/** SELECT asks for one counter, and JUMP goes back one move. */
function samples({ start, seats, moves, position }: GameView): GameEvent[] {
  return [
    { type: 'SELECT', move: { row: occupiedRows(position)[0] ?? 0, count: 1 } },
    { type: 'CLEAR' },
    { type: 'TAKE' },
    { type: 'RESTART', setup: { start, seats } },
    { type: 'JUMP', to: { start, seats, moves: moves.slice(0, -1) } },
    { type: 'HOLD' },
    { type: 'RESUME' },
  ];
}
