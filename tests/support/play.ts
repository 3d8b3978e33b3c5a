import { movesFrom, winsBySearch } from './oracle';

/** Longer than a person's move and the computer's answer together. */
export const ROUND = 1000;

export const bestMove = (rows) => winsBySearch(rows)[0] ?? movesFrom(rows).at(-1);
