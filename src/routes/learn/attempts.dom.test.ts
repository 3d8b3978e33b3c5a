import { alerts, field, fill, openPage } from '$tests/page';
import { NAMED_SETS, RELEASED_RECORDS } from '$tests/released-records';
import { screen, within } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';

const KEY = 'nim-learn /';
const SET = '#help=off&rows=3,4,5&rows=1,2,3';
const asks = () => screen.queryByRole('button', { name: 'Go on' }) !== null;

async function handIn(page) {
  if (!screen.queryByRole('heading', { name: 'Results' })) await page.press('Results');
  await page.press('Copy results');
  return page.copied;
}

/** Wins position 1, and signs. */
async function firstPupil() {
  const page = await openPage(`learn.html${SET}`);
  await page.press('Go first');
  await page.playToEnd();
  await page.press('Results');
  await fill('Name', 'Zoë');
  return page;
}

test('a second pupil sees nothing of the first, and hands in only their own work', async () => {
  const page = await firstPupil();
  await page.follow(SET);
  expect([asks(), screen.queryAllByTitle('Done')]).toEqual([true, []]);
  expect(document.body).not.toHaveTextContent(/Zoë|First try/);
  await page.press('Start afresh');
  await page.press('Go second');
  expect(await handIn(page)).toMatch(/off\.\nPosition 1 \(3\/4\/5\): Not finished, after a slip/);
});

const restore = (page) => {
  dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  return page.wait(0);
};

async function backToSet(page) {
  await page.follow('#step=copy');
  await page.follow(screen.getByRole('link', { name: 'Back to your set' }).hash);
}

test.for(
  Object.entries({
    'a reload': (page) => page.reload(),
    'Back from another page': restore,
    'Back from the question': async (page) => (await page.follow(SET), page.back()),
    'Back from the course': async (page) => (await page.follow('#step=copy'), page.back()),
    'Back to your set': backToSet,
    'the very address that is on show': (page) => {
      dispatchEvent(new PopStateEvent('popstate'));
      return page.wait(0);
    },
    'a link copied from the address bar': (page) => openPage(page.address()),
  }),
)('%s asks, and Go on brings the results back with no name', async ([, act]) => {
  const page = await firstPupil();
  await act(page);
  expect(asks()).toBe(true);
  expect(document.body).not.toHaveTextContent(/Zoë|First try/);
  await page.press('Go on');
  expect([field('Name').value, page.text('First try')]).toEqual(['', expect.anything()]);
  expect(JSON.stringify([{ ...localStorage }, { ...sessionStorage }])).not.toContain('Zoë');
});

test('a link to a position of the set on show is a new visit', async () => {
  const page = await firstPupil();
  await page.follow(`${SET}&position=1`);
  expect(asks()).toBe(true);
  await page.press('Start afresh');
  await page.press('Go second');
  expect(await handIn(page)).toMatch(/off\.\nPosition 1 \(3\/4\/5\): Not finished, after a slip/);
});

test('a set’s controls keep the attempt and the address, add no history, and end the name', async () => {
  const page = await firstPupil();
  const entries = history.length;
  const places = [];
  for (const name of ['Play position 2', 'Position 1', 'Skip', 'Results']) {
    await page.press(name);
    places.push(page.address().replace(`learn.html${SET}&position=`, ''));
  }
  expect([places, history.length]).toEqual([['2', '1', '2', 'end'], entries]);
  expect([field('Name').value, page.text('First try')]).toEqual(['', expect.anything()]);
});

/** Another tab goes on with this page's attempt, and wins both positions. */
function finishElsewhere() {
  const record = JSON.parse(localStorage.getItem(KEY));
  const copy = record.sets['#rows=3,4,5&rows=1,2,3'];
  copy.efforts = [{ solved: true }, { slipped: true, solved: true }];
  localStorage.setItem(KEY, JSON.stringify(record));
  return localStorage.getItem(KEY);
}

test.for(
  Object.entries({
    Skip: [(page) => page.press('Play position 2'), (page) => page.press('Skip')],
    'Skip after Go on': [
      async (page) => (await page.follow(SET), page.press('Go on')),
      (page) => page.press('Skip'),
    ],
    'Start afresh at the question': [(page) => page.reload(), (page) => page.press('Start afresh')],
    'Start afresh on Results': [
      (page) => page.press('Start afresh'),
      (page) =>
        page.click(
          within(screen.getByRole('dialog')).getByRole('button', { name: 'Start afresh' }),
        ),
    ],
  }),
)('%s asks, where another tab has played since', async ([, [before, act]]) => {
  const page = await firstPupil();
  await before(page);
  const record = finishElsewhere();
  await act(page);
  expect([asks(), localStorage.getItem(KEY)]).toEqual([true, record]);
  await page.press('Go on');
  expect(await handIn(page)).toMatch(/First try\n.*After a slip/);
});

test('the question says when, and Go on opens the link’s position or else the first not won', async () => {
  const page = await openPage(`learn.html${SET}`);
  vi.setSystemTime(new Date(2027, 0, 5, 9, 30));
  await page.press('Go first');
  await page.playToEnd();
  for (const [part, title] of [
    ['', 'Position 2 of 2'],
    ['&position=1', 'Position 1 of 2'],
  ]) {
    await openPage(`learn.html${SET}${part}`);
    expect(page.text(/last played on Tuesday,? 5 January 2027 at 09:30/)).toBeVisible();
    await page.press('Go on');
    expect(page.text(title)).toBeVisible();
  }
});

test('the address is the handed-out link until something is played, after Start afresh too', async () => {
  const page = await openPage(`learn.html${SET}`);
  await page.wait();
  expect([page.address(), localStorage.length]).toEqual([`learn.html${SET}`, 0]);
  await page.press('Go second');
  expect(page.address()).toBe(`learn.html${SET}&position=1`);
  await page.reload();
  await page.press('Start afresh');
  expect(page.address()).toBe(`learn.html${SET}`);
  await page.reload();
  expect(asks()).toBe(false);
});

test('another tab’s attempt changes nothing on show', async () => {
  const page = await firstPupil();
  localStorage.clear();
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  expect(await handIn(page)).toMatch(/Name: Zoë\n.*First try/);
});

test('the first press in an idle tab asks, where another tab has played the set since', async () => {
  await firstPupil();
  const record = localStorage.getItem(KEY);
  localStorage.clear();
  const page = await openPage(`learn.html${SET}`);
  localStorage.setItem(KEY, record);
  await page.press('Go second');
  expect([asks(), localStorage.getItem(KEY)]).toEqual([true, record]);
  await page.wait();
  await page.press('Go on');
  expect(await handIn(page)).toMatch(/First try/);
});

test('the device keeps the ten sets that were played last', async () => {
  const page = await openPage('learn.html');
  for (const size of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 11]) {
    await page.follow(`#rows=${size}`);
    if (asks()) await page.press('Go on');
    await page.press('Go second');
  }
  const { sets } = JSON.parse(localStorage.getItem(KEY));
  const kept = Object.keys(sets).map((link) => Number(link.replace('#rows=', '')));
  expect(kept.sort((a, b) => a - b)).toEqual([1, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('Start afresh on Results says what will go, and asks first', async () => {
  const page = await firstPupil();
  await page.press('Start afresh');
  expect(screen.getByRole('dialog')).toHaveTextContent('erases these results and the name');
  await page.press('Cancel');
  expect(field('Name')).toHaveValue('Zoë');
  await page.press('Start afresh');
  await page.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Start afresh' }),
  );
  expect(page.text('Position 1 of 2')).toBeVisible();
  expect(await handIn(page)).toMatch(/off\.\nPosition 1 \(3\/4\/5\): Not yet tried/);
});

test('a name belongs to one set', async () => {
  const page = await firstPupil();
  await page.follow('#rows=7&position=end');
  expect(field('Name')).toHaveValue('');
});

test.each([
  ['Zoë\tAli\u2028B\u0007\u202e', 'Zoë Ali B ', []],
  ['😀'.repeat(61), '😀'.repeat(60), ['A name can have 60 characters, so the rest was left out.']],
])('the name %j is kept as one short line', async (typed, name, messages) => {
  const page = await openPage(`learn.html${SET}&position=end`);
  await fill('Name', typed);
  await page.wait();
  expect([field('Name').value, alerts()]).toEqual([name, messages]);
});

test('a set that was stored with too few efforts records a win', async () => {
  const sets = { '#rows=3,4,5&rows=1,2,3': { help: 'off', efforts: [] } };
  localStorage.setItem(KEY, JSON.stringify({ version: 1, sets }));
  const page = await firstPupil();
  await page.reload();
  await page.press('Go on');
  expect(await handIn(page)).toContain('First try');
});

test.for(['setItem', 'getItem'])(
  'where %s fails, a set says so once, and its results last while the page is open',
  async (method) => {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const page = await openPage(`learn.html${SET}`);
    const said = [alerts()];
    for (const name of ['Go second', 'Try again', 'Go first']) {
      await page.press(name);
      said.push(alerts());
    }
    await backToSet(page);
    expect([...said, alerts()].flat()).toEqual([
      expect.stringContaining('only while this page is open'),
    ]);
    await page.press('Go on');
    expect(await handIn(page)).toContain('after a slip');
  },
);

test.for([
  ['#rows=1,2&rows=7&most=2', /on\.\nName: Ali\n.*Not finished\n.*Not yet tried\n/],
  ['#rows=9', /Name: Mei\n.*Not yet tried\n/],
  [`${SET}&rows=2,2`, /off\.\nName: Zoë\n.*After a slip\n.*Skipped\n.*Not yet tried\n/],
])(
  'a released tab’s attempt at %s opens whole after Go on, and gives its name once',
  async ([set, text]) => {
    sessionStorage.setItem(KEY, NAMED_SETS);
    await openPage('learn.html');
    const page = await openPage(`learn.html${set}&position=end`);
    await page.press('Go on');
    await page.press('Copy results');
    expect(page.copied).toMatch(text);
    expect(sessionStorage.getItem(KEY)).not.toContain(field('Name').value);
    expect(localStorage.getItem(KEY)).not.toMatch(/Ali|Mei|Zoë/);
  },
);

test.for([NAMED_SETS, RELEASED_RECORDS.inHand.session])(
  'a released tab’s attempt outlasts that tab, and moves only once',
  async (record) => {
    sessionStorage.setItem(KEY, record);
    await openPage('learn.html');
    const moved = sessionStorage.getItem(KEY);
    sessionStorage.clear();
    const page = await openPage(`learn.html${SET}&rows=2,2&position=end`);
    await page.press('Go on');
    expect(page.text('After a slip')).toBeVisible();
    await page.reload();
    await page.press('Start afresh');
    sessionStorage.setItem(KEY, moved);
    await openPage('learn.html');
    expect(localStorage.getItem(KEY)).not.toContain('rows=3,4,5');
  },
);

test('Go on in a released tab leaves a newer copy on the device as it is', async () => {
  const set = `${SET}&rows=2,2`;
  await (await openPage(`learn.html${set}`)).press('Go first');
  const newer = () => JSON.parse(localStorage.getItem(KEY)).sets['#rows=3,4,5&rows=1,2,3&rows=2,2'];
  const before = newer();
  expect(before.efforts[0]).toMatchObject({ begun: true });
  sessionStorage.setItem(KEY, NAMED_SETS);
  const page = await openPage(`learn.html${set}&position=end`);
  await page.press('Go on');
  expect([field('Name').value, newer()]).toEqual(['Zoë', before]);
});

test('Start afresh erases the name in a released record too', async () => {
  sessionStorage.setItem(KEY, RELEASED_RECORDS.inHand.session);
  const page = await openPage(`learn.html${SET}&rows=2,2`);
  await page.press('Start afresh');
  expect(sessionStorage.getItem(KEY)).not.toContain('Zoë');
});

test('going on from a link with help says that help was on for part of the time', async () => {
  const page = await firstPupil();
  await page.follow(SET.replace('help=off&', ''));
  for (const name of ['Go on', 'Go first']) await page.press(name);
  expect(await handIn(page)).toContain('Help was on for part of the time.');
});
