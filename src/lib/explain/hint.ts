import { unpaired } from '$lib/nim/bundles';
import { countersLeft, play, rowSize, type Move, type Position } from '$lib/nim/rules';
import { shapeOf } from '$lib/nim/shapes';
import { limitMatters, rowValues } from '$lib/nim/strategy';
import { sumWords } from './bundles';
import { explainWins, reasonFor, whyItLoses, type Win } from './reasons';
import { moveWords } from './words';

export interface Hint {
  readonly words: string;
  /** Offered only on a person's turn. */
  readonly move?: Move;
  /** The words speak of bundles, so the rows must be shown split. */
  readonly splits?: boolean;
}

/** The hint keeps room for this much. */
export const LONGEST_HINT =
  'Take 1 from row 3. Bundles go in twos, and the ringed ones have no partner. Keeping 4 + 1 pairs all.';

function winWords(position: Position, { move, shape, why }: Win): string {
  if (shape !== 'bundles' || limitMatters(position)) return why;
  const kept = sumWords(rowSize(play(position, move), move.row));
  const ringed = unpaired(rowValues(position)).length > 1 ? 'ones have' : 'one has';
  return `Bundles go in twos, and the ringed ${ringed} no partner. Keeping ${kept} pairs all.`;
}

export function hintFor(position: Position, personToMove: boolean): Hint {
  if (countersLeft(position) === 0) return { words: 'The table is empty, so the game is over.' };
  const [win] = explainWins(position);
  if (win && !personToMove)
    return {
      words: 'Unbalanced, with the computer to move. It can force a win, if it finds the way.',
    };
  const splits = (win?.shape ?? shapeOf(position)) === 'bundles';
  if (win)
    return {
      words: `Take ${moveWords(win.move)}. ${winWords(position, win)}`,
      move: win.move,
      splits,
    };
  if (!personToMove) return { words: `Balanced. The table has ${reasonFor(position)}.`, splits };
  const why = splits ? whyItLoses(position) : `You face ${reasonFor(position, 'the other side')}.`;
  return { words: `Balanced, so no move wins. ${why}`, splits };
}
