import { quote } from '$lib/input/reading';
import { LONGEST_LINK, readParts, reportStrayPart, writeTyped } from './parts';

/** Every field of the theory page, by its name in the address. docs/links.md lists them. */
export const UNTYPED = {
  numbers: '1 2 4',
  takes: '1, 3, 4',
  heaps: '5, 8, 10',
  first: '6',
  second: '9',
  game: 'pennies',
  /** Eight of them, cell by cell, Row's before Column's. */
  payoffs: '1|-1|-1|1|-1|1|1|-1',
};
export const PRISONERS = '3|3|0|5|5|0|1|1';
export type Typed = typeof UNTYPED;

/** Past the readers' own limit, so that a text that was refused stays refused. */
const LONGEST = 2000;

/** A text that needs more `room` in the address keeps only its beginning. The dots keep it refused. */
function within(room: number, text: string): string {
  const kept = text.slice(0, LONGEST);
  return writeTyped([['', kept]]).length > room ? `${kept.slice(0, 20)}…` : kept;
}

export function writeLink(card: string, typed: Typed, room = LONGEST_LINK): string {
  const changed = Object.entries(typed).filter(
    // With no payoffs beside it, `game` stands for its own.
    ([name, text]) =>
      text !== Reflect.get(UNTYPED, name) || (name === 'payoffs' && typed.game !== UNTYPED.game),
  );
  const fields = changed.map(([name, text]): [string, string] => {
    const texts = name === 'payoffs' ? text.split('|', 8) : [text];
    return [name, texts.map((one) => within(room, one)).join('|')];
  });
  const link = `#${[card, writeTyped(fields)].filter(Boolean).join('&')}`;
  return link.length > LONGEST_LINK ? writeLink(card, typed, room * 0.9) : link;
}

const CARDS = ['nim-sum', 'sprague-grundy', 'nimbers', 'luck'];

/** `card` is a plain anchor, such as `nimbers`. `typed` is missing if the link holds no field. */
export function readLink(link: string): { card: string; typed?: Typed; problems: string[] } {
  const problems: string[] = [];
  const parts = readParts(link, problems);
  reportStrayPart([...parts.keys()], [...CARDS, ...Object.keys(UNTYPED)], problems);
  const game = parts.get('game') ?? UNTYPED.game;
  if (!['pennies', 'prisoners'].includes(game))
    problems.push(`There is no game called ${quote(game)}.`);
  const fields = [...parts].filter(([name]) => Object.hasOwn(UNTYPED, name));
  return {
    card: CARDS.find((card) => parts.has(card)) ?? '',
    typed:
      fields.length > 0
        ? {
            ...UNTYPED,
            ...(game === 'prisoners' && { payoffs: PRISONERS }),
            ...Object.fromEntries(fields),
          }
        : undefined,
    problems,
  };
}
