import { play, playAll, type Move, type Position } from '$lib/nim/rules';
import { createActor, type Actor, type ActorOptions, type SnapshotFrom } from 'xstate';
import { gameMachine, type GameInput } from './machine';
import { sideOf, type Seats, type Setup, type Side } from './setup';

export type Phase = 'selecting' | 'committing' | 'computerThinking' | 'gameOver' | 'restarting';
type Machine = typeof gameMachine;

/**
 * One actor, as Svelte sees it. Each fact is derived on its own, so that a new selection
 * does not wake the components that only read the position.
 */
export class Game {
  readonly actor: Actor<Machine>;
  snapshot: SnapshotFrom<Machine>;

  readonly phase: Phase;
  readonly rows: Position;
  readonly seats: Seats;
  readonly moves: readonly Move[];
  readonly selection: Move | null;
  readonly position: Position;
  /** The position that taking the selection would leave. */
  readonly kept: Position;
  readonly turn: Side;
  readonly personToMove: boolean;
  readonly canSelect: boolean;
  readonly canTake: boolean;

  /** Nothing happens, and no timer runs, until `actor.start()`. */
  constructor(input: GameInput, options?: Pick<ActorOptions<Machine>, 'clock' | 'inspect'>) {
    this.actor = createActor(gameMachine, { ...options, input });
    this.snapshot = $state.raw(this.actor.getSnapshot());
    this.actor.subscribe((snapshot) => (this.snapshot = snapshot));

    this.phase = $derived(phaseOf(this.snapshot));
    this.rows = $derived(this.snapshot.context.rows);
    this.seats = $derived(this.snapshot.context.seats);
    this.moves = $derived(this.snapshot.context.moves);
    this.selection = $derived(this.snapshot.context.selection);
    this.position = $derived(playAll(this.rows, this.moves));
    this.kept = $derived(this.selection ? play(this.position, this.selection) : this.position);
    this.turn = $derived(sideOf(this.moves.length));
    this.personToMove = $derived(this.seats[this.turn] === 'person');
    this.canSelect = $derived(
      this.position.some((_, row) =>
        this.snapshot.can({ type: 'SELECT', move: { row, count: 1 } }),
      ),
    );
    this.canTake = $derived(this.snapshot.can({ type: 'TAKE' }));
  }

  selectedIn(row: number): number {
    return this.selection?.row === row ? this.selection.count : 0;
  }

  select(move: Move): void {
    this.actor.send({ type: 'SELECT', move });
  }

  take(): void {
    this.actor.send({ type: 'TAKE' });
  }

  restart(change?: Partial<Setup>): void {
    const setup = { rows: this.rows, seats: this.seats, ...change };
    this.actor.send({ type: 'RESTART', setup });
  }
}

function phaseOf({ value }: SnapshotFrom<Machine>): Phase {
  // `nextTurn` is left in the step that enters it, so no snapshot shows it.
  return (typeof value === 'string' ? value : Object.keys(value)[0]) as Phase;
}
