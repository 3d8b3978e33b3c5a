import { movesFrom } from './oracle';

const xor = (rows) => rows.reduce((sum, size) => sum ^ size, 0);
const bundlesIn = (number) => [8, 4, 2, 1].filter((size) => number & size);

/** The right thing to do in a task that is not a game, judged by its words and rows alone. */
export function rightAction({ headline, note, buttons }, rows) {
  const labels = buttons.map(({ label }) => label);
  const [biggest] = bundlesIn(xor(rows));
  const loose = /^(\d+) loose/.exec(headline)?.[1];
  const covered = /Without row (\d)/.exec(note)?.[1];
  if (headline.startsWith('Try ')) return { select: movesFrom(rows).slice(0, 2) };
  if (labels.length === 1) return { press: labels };
  if (loose) return { press: [`${bundlesIn(loose)[0]}`] };
  if (covered) {
    const needed = bundlesIn(xor(rows) ^ rows[covered - 1]).map(String);
    return { press: needed.length > 0 ? [...needed, 'Done'] : ['Nothing'] };
  }
  if (labels[0] === 'Row 1')
    return { press: [`Row ${rows.findLastIndex((size) => size & biggest) + 1}`] };
  return { press: [`${biggest ?? 'All have partners'}`] };
}
