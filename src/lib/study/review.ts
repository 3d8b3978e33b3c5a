import { opponentIn, personMoves, type Timeline } from '$lib/game/setup';
import { OPPONENT_NAMES, tookWords } from '$lib/game/wording';
import { winWords } from '$lib/explain/balance';
import { simplestWin } from '$lib/nim/shapes';
import { play, type Move } from '$lib/nim/rules';
import { isPaired } from '$lib/nim/strategy';
import { moveWords } from '$lib/explain/words';

export type Verdict = { move: Move } & (
  { mark: 'kept' | 'no-win' } | { mark: 'thrown'; better: Move; why: string }
);

export function review(timeline: Timeline): Verdict[] {
  let position = timeline.start;
  return timeline.moves.map((move, at) => {
    const before = position;
    const better = simplestWin(before);
    position = play(before, move);
    if (!better) return { move, mark: 'no-win' };
    if (isPaired(position)) return { move, mark: 'kept' };
    const why = winWords(before, better, personMoves(timeline, at) ? 'you' : 'it');
    return { move, mark: 'thrown', better, why };
  });
}

/** Just before a win that a person threw away: the first, the last or the one here. With none, the end. */
export function reviewPoint(timeline: Timeline, which: 'first' | 'last' | 'here'): number {
  const slips = review(timeline).flatMap(({ mark }, at) =>
    mark === 'thrown' && personMoves(timeline, at) ? [at] : [],
  );
  if (which === 'here' && slips.includes(timeline.at)) return timeline.at;
  return slips.at(which === 'last' ? -1 : 0) ?? timeline.moves.length;
}

export interface Story {
  readonly text: string;
  readonly better?: Move;
  /** The label of an offer to play again from the other side. */
  readonly swap?: string;
}

/** What a review says at the timeline's place. */
export function reviewStory(timeline: Timeline): Story {
  const { seats, at } = timeline;
  const verdicts = review(timeline);
  const slip = verdicts[at];
  if (slip?.mark === 'thrown') {
    const { move, better, why } = slip;
    return {
      text: `Move ${at + 1} threw away a win. ${tookWords(seats, at, move)}. Take ${moveWords(better)} instead. ${why}`,
      better,
    };
  }
  const opponent = opponentIn(seats);
  if (!opponent) return { text: 'No slips: neither player threw away a win in this game.' };
  const own = verdicts.filter((_, index) => personMoves(timeline, index));
  const gift = verdicts.findIndex(({ mark }) => mark === 'thrown');
  if (gift >= 0) {
    const theirs = `${OPPONENT_NAMES[opponent]} threw one away at move ${gift + 1}.`;
    return { text: `No slips: you never threw away a win. ${theirs}` };
  }
  if (own.length === 0 || own.some(({ mark }) => mark === 'kept')) {
    return { text: 'No slips: you never threw away a win in this game.' };
  }
  const [theirs, yours] = seats[0] === 'person' ? ['second', 'first'] : ['first', 'second'];
  return {
    text: `No win existed for you, moving ${yours}. ${OPPONENT_NAMES[opponent]} moved ${theirs} and made no mistake.`,
    swap: `Move ${theirs}`,
  };
}
