import { onPhone, percentile, site } from './phone.js';

/** In the page: fills the log, then times rewinds among its newest entries, each up to its paint. */
async function timeRewinds(length) {
  const entries = () => document.querySelectorAll('[data-entry] button');
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done)));
  document.querySelector('[value=log]').click();
  for (let sent = 0; entries().length < length; sent++) {
    document.querySelectorAll('[data-counter]')[sent % 15].click();
    await painted();
  }
  const times = [];
  for (let round = 0; round < 40; round++) {
    const entry = entries()[length - 1 - ((round * 7 + 1) % 25)];
    await painted();
    const start = performance.now();
    entry.click();
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

export async function measureRewind() {
  const median = (length) =>
    onPhone(
      async (page) => {
        await page.goto(`${site}chart.html`);
        await page.locator('[data-loading]').waitFor({ state: 'detached' });
        return percentile(await page.evaluate(timeRewinds, length), 0.5);
      },
      { serviceWorkers: 'block' },
    );
  const [short, long] = [await median(30), await median(300)];
  return {
    'Rewind in a log of 30': `${Math.round(short)} ms`,
    'Rewind in a log of 300': `${Math.round(long)} ms (${(long / short).toFixed(2)}x)`,
  };
}
