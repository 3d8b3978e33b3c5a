import { Game } from '$lib/game/game.svelte';
import type { Setup } from '$lib/game/setup';
import type { Move } from '$lib/nim/rules';
import { personMoves, redoPoint, undoPoint, type Line } from './line';

/**
 * A game that can be wound back and forth. Each jump makes a new actor from a shorter or longer
 * move list, so the machine knows nothing of undo, and a new actor has no deal to replay.
 */
export class Study {
  game: Game;
  /** True while the computer, brought back to its turn, waits to be told to move. */
  waiting = $state(false);
  readonly line: Line;

  /** The moves that the actor was given, and the longer list that they were cut from. */
  #opened: { played: readonly Move[]; all: readonly Move[] };

  constructor(line: Line) {
    this.game = $state.raw(new Game(line));
    this.#opened = $state.raw({ played: line.moves, all: line.moves });
    this.line = $derived.by(() => {
      const { rows, seats, moves } = this.game;
      // A move counts from the press of Take, so Undo while its pebbles leave undoes that move.
      const leaving = this.#leaving;
      const played = leaving ? [...moves, leaving] : moves;
      // Any new move or restart gives the actor another list, and so drops what could be redone.
      return {
        rows,
        seats,
        moves: played === this.#opened.played ? this.#opened.all : played,
        at: played.length,
      };
    });
    this.open(line);
  }

  readonly #leaving: Move | null = $derived.by(() =>
    this.game.phase === 'committing' ? this.game.selection : null,
  );

  /** True from an Undo, a Redo or an opened link until the next move or restart. */
  get jumped(): boolean {
    return this.game.moves === this.#opened.played && this.#opened.all.length > 0;
  }

  open(line: Line): void {
    const played = line.moves.slice(0, line.at);
    this.game.actor.stop();
    this.game = new Game({ rows: line.rows, seats: line.seats, moves: played });
    this.#opened = { played, all: line.moves };
    this.waiting = line.at < line.moves.length && !personMoves(line, line.at);
    if (!this.waiting) this.game.actor.start();
  }

  goTo(at: number | undefined): void {
    if (at !== undefined) this.open({ ...this.line, at });
  }

  undo(): void {
    this.goTo(undoPoint(this.line));
  }

  redo(): void {
    this.goTo(redoPoint(this.line));
  }

  playOn(): void {
    this.waiting = false;
    this.game.actor.start();
  }

  restart(change?: Partial<Setup>): void {
    this.playOn();
    this.game.restart(change);
  }
}
