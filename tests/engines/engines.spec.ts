import { writeFileSync } from 'node:fs';
import { expectNoDeadControl, SANDBOXES } from '../support/controls';
import { expect, test as base } from '../support/fixtures';
import { pageNames } from '../support/site';
import { bestMove } from '../support/table';
import { firefox, webkit } from './drivers';

const readTable = () => ({
  phase: document.querySelector('[data-phase]:not([data-loading])')?.dataset.phase,
  rows: [...document.querySelectorAll('[role=group][aria-label^="Row "]')].map(
    (row) => row.querySelectorAll('button').length,
  ),
  selected: [...document.querySelectorAll('[aria-pressed=true]')].map((counter) =>
    counter.getAttribute('aria-label'),
  ),
  said: document.querySelector('[aria-live=polite]')?.textContent,
});

const expectTable = (engine, facts) =>
  expect.poll(() => engine.evaluate(readTable)).toMatchObject(facts);

/** In real time: these browsers have no injected clock, so each step waits on the table. */
async function winByClicking(engine) {
  await expectTable(engine, { phase: 'selecting', rows: [3, 5, 7] });
  for (let table; (table = await engine.evaluate(readTable)).phase !== 'gameOver';) {
    const { row, count } = bestMove(table.rows);
    await engine.click(`[aria-label="Row ${row + 1}, counter ${table.rows[row] - count + 1}"]`);
    await engine.click('button[aria-describedby]');
    await expect
      .poll(async () => (await engine.evaluate(readTable)).said, { intervals: [100] })
      .not.toBe(table.said);
    await expectTable(engine, { said: expect.stringMatching(/Your turn|You win/) });
  }
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the destructuring
    engine: async ({}, use) => {
      const engine = await launch();
      await use(engine);
      await engine.quit();
    },
  });

  test(`${name}: a whole game, and the keyboard`, async ({ engine, host }) => {
    await engine.goto(host.url);
    await expectTable(engine, { phase: 'selecting' });
    for (const key of ['1', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowRight'])
      await engine.press(key);
    await expectTable(engine, { selected: ['Row 3, counter 6', 'Row 3, counter 7'] });
    await engine.press('Enter');
    await expectTable(engine, { said: expect.stringMatching(/^Computer took/) });
    await engine.click('[value=perfect]');
    await winByClicking(engine);
    await expectTable(engine, { said: expect.stringContaining('You win'), rows: [0, 0, 0] });
  });

  test(`${name}: a sandboxed embed reports its result`, async ({ engine, hosts, host }) => {
    const html = `<!doctype html><script>results = []; addEventListener('nim-result', (e) => results.push(e.detail.outcome))</script>
      <script src="${host.url}embed.js"></script><nim-game></nim-game>`;
    await engine.goto((await hosts.start({ files: new Map([['/index.html', html]]) })).url);
    await engine.enterFrame(() =>
      document.querySelector('nim-game').shadowRoot.querySelector('iframe'),
    );
    await winByClicking(engine);
    await engine.leaveFrame();
    await expect.poll(() => engine.evaluate(() => window.results)).toEqual(['win']);
  });

  test(`${name}: with the server stopped, the game reloads and every page opens`, async ({
    engine,
    host,
  }, info) => {
    await engine.goto(host.url);
    await expect
      .poll(() => engine.evaluate(() => 'offlineReady' in document.documentElement.dataset))
      .toBe(true);
    await host.stop();
    await engine.reload();
    await expectTable(engine, { phase: 'selecting', rows: [3, 5, 7] });
    for (const file of pageNames()) {
      await engine.goto(host.url + file);
      expect(await engine.evaluate(() => document.title)).toMatch(/Nim$/);
      // For a person to look at; nothing compares them.
      writeFileSync(info.outputPath(`${name}-${file}.png`), await engine.screenshot());
    }
  });

  for (const sandbox of [undefined, ...SANDBOXES]) {
    test(`${name}: no dead control ${sandbox ? `in ${sandbox}` : 'at top level'}`, async ({
      engine,
      hosts,
      host,
    }) => {
      const html = `<!doctype html><iframe sandbox="${sandbox}" src="${host.url}" width="1100" height="780"></iframe>`;
      await engine.goto(
        (sandbox ? await hosts.start({ files: new Map([['/index.html', html]]) }) : host).url,
      );
      if (sandbox) await engine.enterFrame(() => document.querySelector('iframe'));
      await expectNoDeadControl(engine, { tabs: sandbox !== 'allow-scripts' });
    });
  }

  test(`${name}: twenty binary columns fit their card`, async ({ engine, host }) => {
    await engine.goto(`${host.url}theory.html#numbers=1000000+77`);
    const fit = () => {
      const table = document.querySelector('[aria-label="Binary columns of 1000000 and 77"]');
      return (
        table &&
        table.offsetWidth <= table.parentElement.offsetWidth &&
        table.getBoundingClientRect().right < innerWidth
      );
    };
    await expect.poll(() => engine.evaluate(fit)).toBe(true);
  });
}
