import { DELAYS } from '$lib/game/machine';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { readLink } from '$lib/links/study';
import { studyMachine } from './machine';

function open(link) {
  const clock = new SimulatedClock();
  const study = createActor(studyMachine, { input: { seed: 1 }, clock }).start();
  study.send({ type: 'OPEN', ...readLink(link) });
  return { study, clock, game: study.getSnapshot().children.game };
}

test('a new move drops what could be redone', () => {
  const { study } = open('#rows=3,5,7&moves=1from1,1from2');
  study.send({ type: 'UNDO' });
  study.send({ type: 'SELECT', move: { row: 2, count: 1 } });
  expect(study.getSnapshot().can({ type: 'REDO' })).toBe(true);
  study.send({ type: 'TAKE' });
  expect(study.getSnapshot().can({ type: 'REDO' })).toBe(false);
  expect(study.getSnapshot().context.timeline.moves).toEqual([{ row: 2, count: 1 }]);
});

test('brought back to its turn, the computer waits, in the same game actor', () => {
  const { study, game, clock } = open('#rows=3,5,7&moves=1from1,1from2');
  study.send({ type: 'GO_TO', at: 1 });
  clock.increment(DELAYS.think);
  expect(game.getSnapshot().value).toEqual({ computerThinking: 'waiting' });
  expect(study.getSnapshot().children.game).toBe(game);
});
