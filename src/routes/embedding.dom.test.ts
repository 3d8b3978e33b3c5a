import { connect, ENVELOPE, frameInHost } from '$tests/dom-host';
import { openPage } from '$tests/page';
import { expect, test } from 'vitest';

test('each finished game is reported once, and an abandoned one never', async () => {
  const host = frameInHost();
  const game = await openPage();
  expect(host.heard()).toEqual([{ ...ENVELOPE, type: 'ready' }]);
  await host.send(connect('one'));
  await game.play([1, 1]);
  await game.click(game.radio('Perfect'));
  await game.wait();
  let rounds = 0;
  await game.playToEnd({ afterEach: () => rounds++ });
  await game.toggleHint();
  await game.click(game.take);
  await game.click(game.radio('Computer'));
  await game.wait();
  await game.playToEnd();
  await host.send(connect('one'));

  const results = host.heard('result');
  const result = { ...ENVELOPE, type: 'result', gameId: expect.any(String), opponent: 'perfect' };
  expect(results).toEqual([
    { ...result, outcome: 'win', moves: rounds * 2 - 1 },
    { ...result, outcome: 'loss', moves: expect.any(Number) },
  ]);
  expect(game.text(`${results[1].moves} moves against Perfect`)).toBeVisible();
  expect(results[0].gameId).not.toBe(results[1].gameId);
});

test('the first connection keeps the game; a new id starts afresh', async () => {
  const host = frameInHost();
  const game = await openPage();
  await game.click(game.radio('Perfect'));
  await game.click(game.radio('Computer'));
  await game.toggleHint();
  await game.wait();
  for (const id of ['one', 'one']) await host.send(connect(id));
  expect(game.history()).toHaveLength(1);
  await game.move({ row: 2, count: 1 }, 'mouse');
  await game.wait(300);
  await host.send(connect('two'));
  await game.wait(3000);
  expect(host.heard('connected')).toHaveLength(3);
  expect(game.rows()).toEqual([3, 5, 7]);
  expect(game.radio('Casual')).toBeChecked();
  expect(game.radio('You')).toBeChecked();
  expect(game.hint).not.toHaveAttribute('open');
});

test.for([
  [1, 'still on show'],
  [0, 'already cleared'],
])('a late host gets %i of a result %s', async ([results]) => {
  const host = frameInHost();
  const game = await openPage();
  await game.playToEnd();
  if (results === 0) await game.click(game.restart);
  for (const id of ['one', 'one', 'two', 'two']) await host.send(connect(id));
  expect(host.heard('connected')).toHaveLength(4);
  expect(host.heard('result')).toHaveLength(results);
});

test('junk, and a sibling frame’s connect, are ignored', async () => {
  const host = frameInHost();
  await openPage();
  const sibling = {};
  await host.send(connect('sibling'), sibling);
  const bad = connect('junk');
  for (const junk of [
    null,
    'connect',
    7,
    [],
    {},
    { ...bad, version: 2 },
    { ...bad, version: '1' },
    { ...bad, protocol: 'other' },
    { ...bad, type: 'result' },
    connect(5),
    connect('x'.repeat(201)),
  ]) {
    await host.send(junk);
  }
  await host.send(connect('x'.repeat(200)));
  expect(host.heard('connected')).toEqual([
    { ...ENVELOPE, type: 'connected', connectionId: 'x'.repeat(200) },
  ]);
});

test('framed, the study table tells its host nothing', async () => {
  const host = frameInHost();
  const table = await openPage('study.html#rows=2');
  await host.send(connect('one'));
  await table.playToEnd();
  expect(host.heard()).toEqual([]);
});
