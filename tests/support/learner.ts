import { movesFrom } from './oracle';

const xor = (rows) => rows.reduce((sum, size) => sum ^ size, 0);
const bundlesIn = (number) => [8, 4, 2, 1].filter((size) => number & size);

/** The right thing to do in a task that is not a game, judged by its words and rows alone. */
export function rightAction({ say, headline, note, buttons }, rows) {
  const labels = buttons.map(({ label }) => label);
  const [biggest] = bundlesIn(xor(rows));
  const loose = /^(\d+) loose/.exec(headline)?.[1];
  const covered = /^Row (\d) is covered/.exec(note)?.[1];
  if (headline === 'Make the move') return { take: true };
  if (headline.startsWith('Try ')) return { select: movesFrom(rows).slice(0, 3) };
  if (labels.length === 1) return { press: labels };
  if (loose) return { press: [`${bundlesIn(loose)[0]}`] };
  if (covered) {
    const keep = xor(rows) ^ rows[covered - 1];
    return { press: [...bundlesIn(keep).map(String), `Keep ${keep}`] };
  }
  if (say.startsWith('Which row'))
    return { press: [`Row ${rows.findLastIndex((size) => size & biggest) + 1}`] };
  return { press: [`${biggest ?? 'All have partners'}`] };
}
