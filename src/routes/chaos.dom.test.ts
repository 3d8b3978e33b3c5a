import { sweepUnless } from '$tests/sweep';
import { pick, randomFrom } from '$lib/nim/random';
import { openPage } from '$tests/page';
import { screen } from '@testing-library/svelte';
import { tick } from 'svelte';
import { expect, onTestFinished, test } from 'vitest';

const STEPS = 1500;
const KEYS = [
  '1',
  '2',
  '3',
  '4',
  '0',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Enter',
  'Enter',
  'Enter',
];
const WIDTHS = [320, 390, 844, 1280];

const all = (selector) => [...document.querySelectorAll(selector)];

/** Keeps the position by its own arithmetic, from the moves that the machine announces. */
function followMoves(page) {
  let position = [3, 5, 7];
  let region = page.live;
  let heard = region.firstElementChild;
  const observer = new MutationObserver(() => {
    if (heard.isConnected || !page.root) return;
    const current = page.live.firstElementChild;
    const [, count, row] = /took (\d+) from row (\d+)/.exec(current.textContent) ?? [];
    // Anything but a move, or a table that has just been shown, starts the count afresh.
    if (count && current.parentNode === region) position[row - 1] -= count;
    else position = /hold ([^.]+)/.exec(current.textContent)[1].match(/\d+/g).map(Number);
    [heard, region] = [current, current.parentNode];
  });
  observer.observe(document.body, { childList: true, subtree: true });
  onTestFinished(() => observer.disconnect());
  return () => position;
}

/** Bare events and selectors, because user-event and roles are too slow for so many steps. */
function act({ selector, key, draw }) {
  const targets = selector ? all(selector) : [];
  const target = targets[Math.floor(draw * targets.length)];
  if (key) {
    const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
    if (document.activeElement.dispatchEvent(event) && key === 'Enter')
      document.activeElement.click();
  } else if (target instanceof HTMLOptionElement) {
    target.selected = true;
    target.parentNode.dispatchEvent(new Event('change', { bubbles: true }));
  } else target?.click();
}

for (const [file, controls] of Object.entries({
  'index.html': ['.buttons button', '[type=radio]', 'summary'],
  'study.html': [
    '.buttons button',
    '[aria-pressed].button',
    '.presets button',
    'option',
    'li button',
    'summary',
  ],
})) {
  test(`${STEPS} random taps, keys and resizes leave ${file} true and playable${sweepUnless(file === 'index.html')}`, async () => {
    const random = randomFrom(8);
    const nextStep = () => {
      const [kind, draw] = [random(), random()];
      if (kind < 0.4) return { key: pick(KEYS, random) };
      return {
        draw,
        selector: kind < 0.7 ? '[data-counter]' : kind < 0.93 ? '.take' : pick(controls, random),
      };
    };
    const phases = new Set();
    const page = await openPage(file);
    const held = followMoves(page);
    for (let done = 0; done < STEPS; done += 5) {
      for (const step of Array.from({ length: 5 }, nextStep)) {
        act(step);
        await tick();
        const rows = all('[data-row]');
        const drawn = rows.map((row) => row.getElementsByTagName('button').length);
        const counts = rows.map((row) =>
          Number(row.getElementsByClassName('count')[0].textContent),
        );
        expect({ drawn, counts }, JSON.stringify(step)).toEqual({ drawn: held(), counts: held() });
      }
      phases.add(page.phase());
      await page.wait(Math.floor(random() * 1200));
      if (random() < 0.08) await page.resize(pick(WIDTHS, random));
    }
    expect(phases.size).toBe(5);

    await page.wait();
    const playOn = screen.queryByRole('button', { name: 'Let the computer move' });
    if (playOn) await page.click(playOn).then(() => page.wait());
    await page.playToEnd({ by: 'keyboard' });
    expect(page.live).toHaveTextContent(/wins?, in \d+ moves?/);
  });
}
