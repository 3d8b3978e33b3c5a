import { viewOfChild } from '$lib/game/child';
import { DELAYS } from '$lib/game/machine';
import { readLink } from '$lib/links/study';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { studyMachine } from './machine';
import { studyNews, studyNote } from './wording';

/** What the table says after opening a link, and then after these events and waits. */
function words(link, ...steps) {
  const clock = new SimulatedClock();
  const study = createActor(studyMachine, { input: { seed: 1 }, clock }).start();
  for (const step of [{ type: 'OPEN', ...readLink(link) }, ...steps]) {
    if (typeof step === 'string') clock.increment(DELAYS[step]);
    else study.send(step);
  }
  const snapshot = study.getSnapshot();
  const game = viewOfChild(snapshot);
  return { news: studyNews(snapshot, game), note: studyNote(snapshot, game) };
}

const PAIR = '#rows=3,5,7&seats=person,person&moves=1from1,2from2';
const SOLO = '#rows=3,5,7&moves=1from1,2from2';
const SELECT = { type: 'SELECT', move: { row: 2, count: 1 } };
const UNDO = { type: 'UNDO' };

test('a link says where it has led, unless it has no moves', () => {
  expect(words(PAIR)).toEqual({ news: 'Now at move 2.', note: 'Player 2 took 2 from row 2.' });
  expect(words(`${PAIR}&at=1`).note).toBe('Player 1 took 1 from row 1.');
  expect(words('#rows=3,5,7').news).toBe('New game.');
});

test('a move that is played is the news', () => {
  expect(words(PAIR, SELECT, { type: 'TAKE' }, 'lift').news).toBe('Player 1 took 1 from row 3.');
});

test('Undo names the move that it took back, and any reply', () => {
  expect(words(PAIR, UNDO)).toEqual({
    news: 'Now at move 1.',
    note: 'Undid move 2, 2 from row 2.',
  });
  expect(words(SOLO, UNDO)).toEqual({
    news: 'Now at the start.',
    note: 'Undid move 1, 1 from row 1, and what followed.',
  });
});

test('neither Redo nor a review speaks of undoing', () => {
  expect(words(`${PAIR}&at=0`, { type: 'REDO' }).note).toBe('Player 1 took 1 from row 1.');
  expect(words(PAIR, { type: 'REVIEW', at: 1 }).note).toBe('Player 1 took 1 from row 1.');
});

test('a computer that is held says so, until it is told to move', () => {
  expect(words(`${SOLO}&at=1`).note).toBe('It waits for you.');
  expect(words(`${SOLO}&at=1`, { type: 'RESUME' }).note).toBe('Thinking…');
});

test('only a person’s selection, with bundles on show, is judged', () => {
  expect(words('#rows=3,5,7', SELECT).note).toBe('Row 3 will keep 6 counters.');
  expect(words('#rows=3,5,7&balance', SELECT).note).toBe('Row 3 will keep 6: balanced.');
  expect(words('#rows=2,5&seats=perfect,person&balance', 'think').note).toBe(
    'Taking 3 from row 2.',
  );
});

test('a deal that replaces a game offers it back on a person’s turn', () => {
  const deal = (link) => ({ type: 'RESTART', setup: readLink(link).place.timeline });
  expect(words(PAIR, deal('#rows=4')).note).toBe('New game. Undo brings back the last table.');
  expect(words(PAIR, deal('#rows=4&seats=perfect,person')).note).toBe('Thinking…');
  expect(words('#rows=3', deal('#rows=3')).note).toMatch(/^Take any number from one row/);
});
