import { cpus } from 'node:os';
import { Worker } from 'node:worker_threads';
import { onPhone, percentile, site } from './phone.js';

/** In the page: taps on each frame until answered, and notes when each answer has been painted. */
function tapUntilAnswered() {
  const painted = (selector, eachFrame) =>
    new Promise((resolve) => {
      requestAnimationFrame(function look() {
        if (!document.querySelector(selector)) {
          // After this frame's paint, as a finger can only tap what has been drawn.
          if (eachFrame && document.querySelector('[aria-pressed]')) setTimeout(eachFrame);
          return requestAnimationFrame(look);
        }
        scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
      });
    });
  window.times = {
    tap: painted('[aria-pressed=true]', () => document.querySelector('[aria-pressed]').click()),
    take: painted('[data-phase] [aria-describedby][aria-disabled=false]'),
    machine: painted('[data-phase]:not([data-loading])'),
  };
}

async function visit(page, file) {
  await page.goto(site + file);
  const time = (name) => page.evaluate((name) => times[name], name);
  const tap = await time('tap');
  if (file !== 'index.html') return { tap };
  return { tap, take: await time('take'), machine: await time('machine') };
}

const firstVisit = (file, options) =>
  onPhone(async (page) => {
    await page.addInitScript(tapUntilAnswered);
    return visit(page, file);
  }, options);

const repeatVisit = () =>
  onPhone(async (page) => {
    await page.goto(`${site}index.html`);
    await page.getByText('Ready to play offline').waitFor();
    await page.goto('about:blank');
    await page.addInitScript(tapUntilAnswered);
    return visit(page, 'index.html');
  });

export async function measureLoad(runs) {
  const samples = [];
  // One round is thrown away: the first pages of a new browser are slow for reasons of its own.
  for (let run = 0; run <= runs; run++) {
    samples.push({
      baseline: await firstVisit('baseline.html'),
      first: await firstVisit('index.html'),
      repeat: await repeatVisit(),
    });
  }
  const median = (visit, figure) =>
    percentile(
      samples.slice(1).map((sample) => sample[visit][figure]),
      0.5,
    );
  const baseline = median('baseline', 'tap');
  const against = (ms) => `${Math.round(ms)} ms (${(ms / baseline).toFixed(2)}x)`;
  return {
    'Baseline: tap answered': against(baseline),
    'First visit: tap answered': against(median('first', 'tap')),
    'First visit: Take accepts a press': against(median('first', 'take')),
    'First visit: the machine runs': against(median('first', 'machine')),
    'Repeat visit: tap answered': against(median('repeat', 'tap')),
    'Repeat visit: the machine runs': against(median('repeat', 'machine')),
  };
}

/** The bundle comes before the first frame only where that frame is late, so `busy` gives each core other work. */
export async function measureSlowLoads(runs, { busy = false } = {}) {
  const rivals = busy ? cpus().map(() => new Worker('for (;;);', { eval: true })) : [];
  const loads = [];
  for (let run = 0; run <= runs; run++) loads.push(await firstVisit('index.html', { slowdown: 6 }));
  await Promise.all(rivals.map((rival) => rival.terminate()));
  const machine = busy ? 'busy' : 'quiet';
  const slowestFifth = (figure) => {
    const times = loads
      .slice(1)
      .map((load) => load[figure])
      .sort((a, b) => b - a)
      .slice(0, runs / 5);
    return `${Math.round(times.reduce((sum, time) => sum + time) / times.length)} ms`;
  };
  return {
    [`Slowest fifth, ${machine}: tap`]: slowestFifth('tap'),
    [`Slowest fifth, ${machine}: machine`]: slowestFifth('machine'),
  };
}
