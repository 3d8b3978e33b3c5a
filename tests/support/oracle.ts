// Game-tree search that knows nothing of xor and imports nothing from the product.

const known = new Map();

export const movesFrom = (rows) =>
  rows.flatMap((size, row) => Array.from({ length: size }, (_, i) => ({ row, count: i + 1 })));

export const after = (rows, { row, count }) => rows.with(row, rows[row] - count);

export function moverWins(rows) {
  const key = rows.toSorted().join();
  if (!known.has(key)) {
    known.set(
      key,
      movesFrom(rows).some((move) => !moverWins(after(rows, move))),
    );
  }
  return known.get(key);
}

export const winsBySearch = (rows) => movesFrom(rows).filter((m) => !moverWins(after(rows, m)));

export const positionsWithin = (limits) =>
  limits.reduce(
    (positions, limit) =>
      positions.flatMap((rows) => Array.from({ length: limit + 1 }, (_, size) => [...rows, size])),
    [[]],
  );
