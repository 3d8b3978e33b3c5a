import { moverWins } from '$tests/oracle';
import { RELEASED_RECORDS } from '$tests/released-records';
import { openPage, words } from '$tests/page';
import { screen, within } from '@testing-library/svelte';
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
  const question = screen.getByRole('dialog', { name: 'Start again?' });
  expect(question).toHaveTextContent(/steps that you have done, your place .* your test/);
  await press(page, 'Cancel');
  expect(done()).toEqual(['Take the last one']);
  await press(page, 'Start again');
  await page.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Start again' }));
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
  await page.press('Go on');
  await page.press('Copy results');
  expect(page.copied).toMatch(/Help was off\.\nName: Zoë\nPosition 1 \(1\/2\): After a slip/);
});

test('a test keeps its tables and its slip through a reload, and in a new tab', async () => {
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
  expect(page.button('New test')).toBeVisible();
  expect(page.live).toHaveTextContent(`${second[0]}, ${second[1]} and ${second[2]}`);
});

test('a slip in another tab ends the test here, even if this tab has not heard of it', async () => {
  const page = await openPage('learn.html#step=test');
  const { test } = stored();
  const slipped = { ...test, slip: test.tables[0] };
  localStorage.setItem(KEY, JSON.stringify({ ...stored(), test: slipped }));
  await choose(page, true);
  expect(page.button('New test')).toBeVisible();
  expect(stored().test).toEqual(slipped);
});

test.each([
  ['inHand', 'The test (2/3)', 'Go first', '5, 13 and 8'],
  ['slipped', 'The test (2/3)', 'New test', '5, 13 and 8'],
  ['passed', 'The test', 'New test', /^$/],
])('the released record %s opens whole', async (name, title, button, rows) => {
  localStorage.setItem(KEY, RELEASED_RECORDS[name].local);
  sessionStorage.setItem(KEY, RELEASED_RECORDS[name].session);
  const page = await openPage('learn.html#step=test');
  await page.follow(screen.getByRole('link', { name: 'Back to your set' }).hash);
  await page.press('Go on');
  await page.press('Copy results');
  expect(page.copied).toMatch(/off\.\nName: Zoë\n.*After a slip\n.*Skipped\n.*Not yet tried\n/);
  // The test is now the device's.
  sessionStorage.clear();
  await openPage('learn.html#step=test');
  expect([document.title, done()[0]]).toEqual([`${title} · Learn · Nim`, 'Take the last one']);
  expect(page.button(button)).toBeVisible();
  expect(page.live).toHaveTextContent(rows);
});

test('a released test that Start again has forgotten does not come back', async () => {
  sessionStorage.setItem(KEY, RELEASED_RECORDS.slipped.session);
  const page = await openPage('learn.html#step=test');
  await press(page, 'Start again');
  await page.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Start again' }));
  await openPage('learn.html#step=test');
  expect(page.text('Who should start?')).toBeVisible();
});

test('a record from a later version is left as it is', async () => {
  const later = '{"version":2,"done":["#step=copy"]}';
  for (const storage of [localStorage, sessionStorage]) storage.setItem(KEY, later);
  const page = await finishFirstStep();
  await page.follow('#rows=1,2');
  await choose(page, false);
  expect([localStorage.getItem(KEY), sessionStorage.getItem(KEY)]).toEqual([later, later]);
});

test('fields that are not known stay, and a look writes nothing', async () => {
  localStorage.setItem(KEY, '{"version":1,"done":[],"place":"#step=take-all","streak":[3]}');
  const writes = vi.spyOn(Storage.prototype, 'setItem');
  await openPage('learn.html');
  expect(writes).not.toHaveBeenCalled();
  await finishFirstStep();
  expect(stored()).toMatchObject({ place: '#step=copy', streak: [3] });
});

test('a reload does not turn a slip into a first try', async () => {
  const page = await openPage('learn.html#rows=1,2');
  await choose(page, false);
  await page.reload();
  await page.press('Go on');
  await choose(page, true);
  await page.playToEnd();
  expect(page.text('You did it after a slip.')).toBeVisible();
  expect(sessionStorage).toHaveLength(0);
});

test('two tabs keep each other’s marks', async () => {
  const page = await openPage('learn.html');
  localStorage.setItem(KEY, JSON.stringify({ version: 1, done: ['#step=copy'] }));
  await page.playToEnd();
  expect(stored().done).toEqual(['#step=copy', '#step=take-all']);
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  await page.wait();
  expect(done()).toEqual(['Take the last one', 'Copy the computer Your place']);
});

test.each([
  'not JSON',
  'null',
  '{"version":1,"test":{"tables":[[1,2]],"won":1,"slip":[1,1]}}',
  '{"version":1,"test":{"tables":[[1,2],[1,2],[1,2]],"won":3,"slip":[1,1]}}',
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

test.for(['#step=copy', '#step=bundles&part=2', '#step=test', '#pastrules'])(
  'opening or reloading %s never moves the place, even after Start again',
  async (link) => {
    for (const record of [{ place: '#step=method' }, { test: null }]) {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, done: [], ...record }));
      const page = await openPage(`learn.html${link}`);
      await page.reload();
      expect(stored().place).toBe(record.place);
    }
  },
);

test('a press in a task moves the place', async () => {
  const page = await openPage('learn.html#step=copy');
  await page.press('Start');
  expect(stored().place).toBe('#step=copy');
});
