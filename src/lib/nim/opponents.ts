import { pick, type Random } from './random';
import { legalMoves, occupiedRows, type Move, type Position } from './rules';
import { isPaired, winningMoves } from './strategy';

export type Opponent = 'beginner' | 'casual' | 'perfect' | 'tutor';
type Strategy = (position: Position, random: Random) => Move;

const perfect: Strategy = (position, random) => {
  const wins = winningMoves(position);
  if (wins.length > 0) return pick(wins, random);
  // The longest game leaves the other side the most room for error.
  return { row: pick(occupiedRows(position), random), count: 1 };
};

const casual: Strategy = (position, random) =>
  random() < 0.5 ? perfect(position, random) : pick(legalMoves(position), random);

/** For lessons. Where Perfect takes one counter, taking one in reply would too often be right. */
const tutor: Strategy = (position, random) =>
  isPaired(position) ? pick(legalMoves(position), random) : perfect(position, random);

const beginner: Strategy = (position) => ({ row: Math.min(...occupiedRows(position)), count: 1 });

/** Each expects at least one counter on the table. */
export const opponents: Record<Opponent, Strategy> = { beginner, casual, perfect, tutor };
