// Why a choice lost. Each sentence is about the position that is on the table beside it.
import { countersLeft, play, type Move, type Position } from '$lib/nim/rules';
import { partnerWords } from './bundles';
import { explainWins, reasonFor, shapeWords, whyItLoses } from './reasons';
import { moveWords } from './words';

/** Which side wins from the start, and why. */
export function sideWords(start: Position): string {
  const [win] = explainWins(start);
  if (!win) return `Go second here. ${whyItLoses(start)}`;
  if (win.shape === 'empty') return 'Go first here: one move takes every counter.';
  return win.shape === 'bundles'
    ? `Go first here, and pair the table: ${partnerWords(start)}.`
    : `Go first here: the first player can leave ${shapeWords(play(start, win.move))}.`;
}

/** The learner has just left this position, and the computer has not replied. */
export function unpairedWords(left: Position): string {
  return `Now ${partnerWords(left)}. So the computer can pair the table, and win.`;
}

/** The computer's reply has left this position. */
export function replyWords(left: Position, reply: Move): string {
  if (countersLeft(left) === 0) return 'That let the computer take the last counter.';
  return `That let the computer take ${moveWords(reply)}. It left ${reasonFor(left, 'it')}.`;
}
