// The hint's second layer: how to find the xor, and the move, by eye.
import { sizesFor } from '$lib/nim/bundles';
import { biggestUnpaired, moveByMethod, placesToPlay } from '$lib/nim/method';
import { rowSize, type Move, type Position } from '$lib/nim/rules';
import { groupSize, limitMatters, nimSum, rowValues } from '$lib/nim/strategy';
import { listOf } from './words';

export interface WorkingStep {
  /** What to do, on any table. */
  readonly rule: string;
  /** What that gives on this one. */
  readonly here: string;
  readonly picture:
    | { readonly of: 'parts' | 'xor' }
    | { readonly of: 'choice' | 'others'; readonly row: number }
    | { readonly of: 'take'; readonly move: Move };
}

function findingTheXor(position: Position): WorkingStep[] {
  const parts = listOf(sizesFor([7, ...rowValues(position)]).map((size) => `${size}s`));
  const split = limitMatters(position)
    ? `Set aside every full group of ${groupSize(position)}. Split the rest of each row`
    : 'Split each row';
  const sum = nimSum(position);
  return [
    {
      rule: `${split} into ${parts}, biggest first. So 6 is 4 + 2.`,
      here: '',
      picture: { of: 'parts' },
    },
    {
      rule: 'Cross out equal parts, two at a time. Add up the parts that are left: that is the xor. With none left, it is 0.',
      here: sum ? `Here it is ${sum}.` : 'Here it is 0, so the table is balanced.',
      picture: { of: 'xor' },
    },
  ];
}

function findingTheMove(position: Position, hinted: Move): WorkingStep[] {
  // With a limit on takes, the simplest move may be one that this method does not find.
  const found = placesToPlay(position).some(({ row }) => row === hinted.row);
  const move = moveByMethod(position, found ? hinted.row : undefined);
  const { row, count } = move;
  const [name, size] = [`row ${row + 1}`, rowSize(position, row)];
  const groups = limitMatters(position) ? ', as well as its full groups' : '';
  return [
    {
      rule: 'Of the parts that are not crossed out, find the biggest. Choose any row that has a part of that size.',
      here: `Here that size is ${biggestUnpaired(position)}, and ${name} has it.`,
      picture: { of: 'choice', row },
    },
    {
      rule: 'Cover the chosen row. Begin again with nothing crossed out, and do steps 1 and 2 for the other rows.',
      here: `Here their xor is ${(rowValues(position)[row] ?? 0) - count}.`,
      picture: { of: 'others', row },
    },
    {
      rule: `Keep as many counters as that xor in the chosen row${groups}. Take the rest of that row.`,
      here: `Here ${name} keeps ${size - count} of its ${size}, so take ${count}.${found ? '' : ' This move wins too.'}`,
      picture: { of: 'take', move },
    },
  ];
}

/** Without a hinted move, it stops at the xor. */
export const workingFor = (position: Position, hinted?: Move): WorkingStep[] => [
  ...findingTheXor(position),
  ...(hinted ? findingTheMove(position, hinted) : []),
];
