// One line of an exercise set: an optional label, one or more positions, and optional words.
import { splitAtLabels, withoutLabels } from './labels';
import { quote, tidy } from './reading';
import { readRows } from './rows';

/** A position, a problem, or a position that was read with a doubt. */
export interface Found {
  readonly rows?: number[];
  readonly problem?: string;
  /** Words after the position. They are shown, since no list can hold every way to change a game. */
  readonly unread?: string;
}

const CHANGES_THE_GAME =
  /\b(at (most|least)|up to|no more than|max(imum)?|limit|mis[eè]re|loser|avoid|split|(may|must|can) (not|only|also)|cannot|last\b.{0,30}\bloses|loses\b.{0,30}\blast|(take|remove|taking|removing) (only|one|two|three|\d+))\b/i;
const NUMBER_IN_WORDS =
  /\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|each|twice)\b/i;
/** Words that lead into a position. Others before a list may be a title's, as in "due 3/10". */
const LEADS_IN =
  /\b(nim|position|game|table|from|play|try|(pile|heap|row|stack|size)s?( of| with)?)[\s:=]*$/i;
const UNITS = /(?<=\d) ?(counter|stone|pebble|coin|stick|token|object|chip|match|matche)s?\b/gi;
const MARKS = /[-,]?\s*\p{Ps}?\d+ ?(marks?|points?|pts?)\b\p{Pe}?/giu;
const GROUP = /\p{Ps}[^\p{Ps}\p{Pe}]*\p{Pe}/gu;

const numbersIn = (text: string): number => text.match(/\p{Nd}+/gu)?.length ?? 0;
const isNumber = (text: string): boolean => /^\d+$/.test(text);

/** Whether the separator changes, as it does between lists: 3-4-5, 1-2-3. */
function looksLikeTwo(text: string): boolean {
  const [first = '', ...others] =
    text
      .match(/(?<=\d)\D+(?=\d)/g)
      ?.map((mark) => (mark.trim() ? mark.replace(/\s+/g, ' ') : mark)) ?? [];
  const last = others.pop() ?? first;
  const endsPlainly = last.trim() === first.trim() || /and|&/i.test(last);
  return !/to|\.\./i.test(text) && !(endsPlainly && others.every((mark) => mark === first));
}

function readList(text: string): Found {
  const { value: rows, error } = readRows(text);
  if (!rows) return { problem: error };
  if (!looksLikeTwo(text)) return { rows };
  return {
    rows,
    problem: `This is read as one position, of ${rows.length} rows. If it is more, give each its own line.`,
  };
}

/** Numbers with no label or words around them. Brackets may part them into positions. */
function readLists(text: string): Found[] {
  const [, before = '', mark] = /^(.*[\d\p{Pe}])\s*(\p{Ps}\d+\p{Pe})$/u.exec(text) ?? [];
  const groups: string[] = text.match(GROUP) ?? [];
  const bare = numbersIn(text.replace(GROUP, '')) > 0;
  if (mark && (bare || numbersIn(text) > groups.length)) {
    const problem = `${quote(mark)} is not read as a row. If it is one, take its brackets away.`;
    return readLists(before).map((found) => ({ problem, ...found }));
  }
  return groups.length > 1 &&
    !bare &&
    !/[^\s,.&]/.test(text.replace(GROUP, '').replace(/and|or|nim/gi, ''))
    ? groups.map(readList)
    : [readList(text)];
}

/** Nothing, for a title, a heading or a label alone. */
function readPiece(text: string): Found[] {
  const [, lead = '', lists, tail = ''] =
    /^(.*?)(\p{Ps}?\s*[-+.]?\p{N}(?:.*\p{N})?\s*\p{Pe}?)(.*)$/u.exec(text) ?? [];
  const words = text.match(/\p{L}+/gu)?.filter((word) => word !== 'and') ?? [];
  const spelt = words.length > 0 && words.every((word) => NUMBER_IN_WORDS.test(word));
  if (!lists) return spelt ? [{ problem: 'Write every row in digits.' }] : [];
  const isList = /\d[^\p{L}\d]+(and |to )?\d/u.test(lists);
  const isOneRow = /(pile|heap|row|stack)s? of\s*$/i.test(lead) || /^nim\s*\p{Ps}/iu.test(text);
  if (/\p{L}/u.test(lead) && !isList && !isOneRow) return [];
  // "Three piles of 3, 4 and 5" only counts them.
  const counted = isList
    ? lead.replace(/\w+ (?=(pile|heap|row|stack)s)/i, '')
    : lead.replace(/^one /i, '');
  const [word] =
    NUMBER_IN_WORDS.exec(`${counted} ${/^\W*(and |or )?\w+/.exec(tail)?.[0] ?? ''}`) ?? [];
  if (word)
    return [{ problem: `${quote(word)} may change the position. Write every row in digits.` }];
  // Anything else that touches the numbers is refused by name.
  const before = LEADS_IN.test(lead) ? '' : lead;
  const touching = /^[\p{L}%+]/u.test(tail) && !/\s$/.test(lists) ? tail : '';
  const found = readLists(before + lists.trim() + touching);
  const unread = /\p{L}.*/u.exec(tail)?.[0];
  return found.map((one, at) => (unread && at === found.length - 1 ? { ...one, unread } : one));
}

/** Cells of one number each are the rows of a position, up to an empty column. Other cells hold lists. */
function readCells(text: string): Found[] {
  const cells = text
    .split(/(?<!\p{Ps}\P{Pe}*)[\t|;]|,\s*(?=")|(?<="),/u)
    .map((cell) => cell.replace(/["“”]/g, '').trim());
  const last = cells.findLastIndex((cell) => numbersIn(cell) > 0);
  // The last number is no label, even with a full stop after it.
  const counts = cells.map(
    (cell, at) => numbersIn(withoutLabels(cell)) || (at > 0 && at === last ? numbersIn(cell) : 0),
  );
  if (counts.every((count) => count < 2)) {
    const runs = cells
      .map((cell, at) => (counts[at] || (at > last && cell) ? `${cell} ` : '\n'))
      .join('')
      .split('\n');
    const filled = runs.map((run) => withoutLabels(run)).filter(Boolean);
    if (filled.length > 1 && filled.some((run) => numbersIn(run) < 2))
      return [
        {
          problem:
            'An empty cell leaves one number alone. Fill it with 0, or give each position its own line.',
        },
      ];
    return filled.flatMap(readPiece);
  }
  // In a table, a lone number just before a list is its label.
  const isLabel = (cell: string, at: number): boolean =>
    isNumber(cell) && Number(counts.slice(at + 1).find(Boolean)) > 1 && !text.includes(';');
  const alone = cells.find((cell, at) => counts[at] === 1 && !isLabel(cell, at));
  if (alone)
    return [
      { problem: `${quote(alone)} stands alone beside a list. Give each position its own line.` },
    ];
  return cells
    .filter((_, at) => counts[at] !== 1)
    .flatMap(splitAtLabels)
    .flatMap(readPiece);
}

export function readLine(typed: string): Found[] {
  const { value: line, error } = tidy(typed);
  if (line === undefined) return [{ problem: error }];
  const [rule] = CHANGES_THE_GAME.exec(line) ?? [];
  if (rule) {
    const limit = 'For a limit on takes, use Limit for this set.';
    return [{ problem: `${quote(rule)} changes the game. The last counter always wins. ${limit}` }];
  }
  // A word processor breaks a line within a cell in these ways. Beside tabs, ; and | do the same.
  const breaks = /[\v\f\u0085\u2028\u2029]|(?<=\t.*)[;|]|[;|](?=.*\t)/;
  // A spreadsheet writes 3 as 3.0.
  const plain = line
    .replace(MARKS, '')
    .replace(UNITS, '')
    .replace(/(?<=\d)\.00?(?![\d.])/g, '');
  return plain.split(breaks).flatMap(readCells);
}
