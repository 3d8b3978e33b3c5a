import { moverWins } from '$tests/oracle';
import { openPage, words } from '$tests/page';
import { screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const KEY = 'nim-learn /';
const done = () => screen.queryAllByTitle('Done').map(words);
const stored = () => JSON.parse(localStorage.getItem(KEY));

async function press(page, name) {
  await page.press(name);
  await page.wait();
}

async function finishFirstStep() {
  const page = await openPage('learn.html');
  await page.playToEnd();
  await press(page, 'Next');
  return page;
}

const choose = (page, right) =>
  press(page, moverWins(page.rows()) === right ? 'Go first' : 'Go second');

test('plain learn.html goes on from the stored place, until Start again', async () => {
  await finishFirstStep();
  sessionStorage.clear();
  let page = await openPage('learn.html');
  expect([page.address(), done()]).toEqual(['learn.html#step=copy', ['Take the last one']]);
  await press(page, 'Start again');
  page = await openPage('learn.html');
  expect([page.address(), done()]).toEqual(['learn.html#step=take-all', []]);
});

// Version 1, as released. Add to these records; never change them.
test('stored records of version 1 open whole', async () => {
  localStorage.setItem(
    KEY,
    '{"version":1,"done":["#step=copy","#step=test"],"place":"#step=test"}',
  );
  sessionStorage.setItem(
    KEY,
    '{"version":1,"test":{"tables":[[1,8,9],[2,9,13],[1,2,4,9]],"won":1},"sets":{"#rows=1,2":{"help":"off","efforts":[{"slipped":true,"solved":true}]}},"openSet":"#help=off&rows=1,2","name":"Zoë"}',
  );
  const page = await openPage('learn.html');
  expect([page.rows(), done()]).toEqual([
    [2, 9, 13],
    ['Copy the computer', 'The test'],
  ]);
  await page.follow('#help=off&rows=1,2&position=end');
  await page.press('Copy results');
  expect(page.copied).toMatch(/Help was off\.\nName: Zoë\nPosition 1 \(1\/2\): After a slip/);
});

test('a test keeps its tables and its slip through a reload, and a new tab starts clean', async () => {
  const page = await openPage('learn.html#step=test');
  await choose(page, true);
  await page.playToEnd();
  await press(page, 'Next');
  const second = page.rows();
  await openPage('learn.html', { seed: 99 });
  expect([page.rows(), document.title]).toEqual([second, 'The test (2/3) · Learn · Nim']);
  await choose(page, false);
  await page.reload();
  expect(page.button('New test')).toBeVisible();
  sessionStorage.clear();
  await page.reload();
  expect(document.title).toBe('The test (1/3) · Learn · Nim');
});

test('a reload does not turn a slip into a first try', async () => {
  const page = await openPage('learn.html#rows=1,2');
  await choose(page, false);
  await page.reload();
  await choose(page, true);
  await page.playToEnd();
  expect(page.text('You did it after a slip.')).toBeVisible();
  expect(localStorage.getItem(KEY)).not.toContain('rows');
});

test('two tabs keep each other’s marks', async () => {
  const page = await openPage('learn.html');
  localStorage.setItem(KEY, JSON.stringify({ ...stored(), done: ['#step=copy'] }));
  await page.playToEnd();
  expect(stored().done).toEqual(['#step=copy', '#step=take-all']);
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  await page.wait();
  expect(done()).toEqual(['Take the last one', 'Copy the computer']);
});

test.each([
  'not JSON',
  'null',
  '{"version":2,"done":["#step=copy"]}',
  '{"version":1,"done":7,"place":{},"test":{"tables":[[1e9]],"won":0},"sets":{"#rows=1":{"efforts":3}},"openSet":"javascript:1","name":5}',
  '{"version":1,"done":[null],"place":"#rows=1","test":{"tables":[],"won":9},"sets":null}',
])('with %s in storage, Learn starts afresh', async (damaged) => {
  for (const storage of [localStorage, sessionStorage]) storage.setItem(KEY, damaged);
  const page = await finishFirstStep();
  expect([page.address(), done()]).toEqual(['learn.html#step=copy', ['Take the last one']]);
  await page.follow('#step=test');
  expect(page.text('Who should start?')).toBeVisible();
});

test.each([['setItem'], ['setItem', 'getItem']])(
  'where storage refuses %s, Learn works from memory',
  async (...methods) => {
    for (const method of methods) {
      vi.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('Refused', 'SecurityError');
      });
    }
    await finishFirstStep();
    expect(done()).toEqual(['Take the last one']);
  },
);

test('the game page neither reads nor writes storage', async () => {
  const used = ['getItem', 'setItem'].map((method) => vi.spyOn(Storage.prototype, method));
  await (await openPage('index.html')).playToEnd();
  expect(used.map((spy) => spy.mock.calls)).toEqual([[], []]);
});
