import { rowSize, takeLimit } from '$lib/nim/rules';
import type { BoardProps } from './scene';

/** One row's part of a scene. Each value is plain, so a tap wakes only the counters of rows that it changes. */
export class RowScene {
  readonly size: number;
  readonly limit: number;
  readonly canSelect: boolean;
  /** How many counters are selected, are marked, and went in the latest move. */
  readonly selected: number;
  readonly marked: number;
  readonly vacated: number;
  /** These two are false in a row with no selection. */
  readonly claimed: boolean;
  readonly leaving: boolean;

  constructor(row: number, board: () => BoardProps) {
    const { scene, marked } = $derived(board());
    const here = (move: BoardProps['marked'] | null): number =>
      move?.row === row ? move.count : 0;
    this.size = $derived(rowSize(scene.position, row));
    this.limit = $derived(takeLimit(scene.position));
    this.canSelect = $derived(Boolean(scene.canSelect));
    this.selected = $derived(here(scene.selection));
    this.marked = $derived(here(marked));
    this.vacated = $derived(here(scene.moves?.at(-1)));
    this.claimed = $derived(this.selected > 0 && scene.personToMove === false);
    this.leaving = $derived(this.selected > 0 && scene.phase === 'committing');
  }
}
