import { fireEvent, screen, within } from '@testing-library/svelte';
import { userEvent } from '@testing-library/user-event';
import { expect, vi } from 'vitest';
import { bestMove, ROUND } from './play';

/** An element's text, with its white space collapsed. */
export const words = (element) => element.textContent.replace(/\s+/g, ' ').trim();

/** Alerts are always in the page. These are the words of those that say something. */
export const alerts = () => screen.queryAllByRole('alert').map(words).filter(Boolean);

export const listed = (name) =>
  within(screen.getByRole('list', { name })).queryAllByRole('listitem').map(words);

export const field = (name) => screen.getByRole('textbox', { name });

/** Replaces a field's text in one go, as pasting over it does. */
export async function fill(name, value) {
  const input = field(name);
  input.focus();
  await fireEvent.input(input, { target: { value } });
}

let lastX = 0;

/** A table in jsdom as a player meets it, by roles and names. Its twin for a browser is table.ts. */
export class DomTable {
  user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

  get root() {
    return document.querySelector('[data-phase]');
  }
  get take() {
    return this.button(/^Take/);
  }
  get restart() {
    return this.button('Restart');
  }
  get live() {
    return this.root.querySelector('[aria-live=polite]');
  }
  get hint() {
    return this.text('A little strategy hint').closest('details');
  }

  button = (name) => screen.getByRole('button', { name });
  counter = (row, place) => this.button(`Row ${row}, counter ${place}`);
  radio = (name) => screen.getByRole('radio', { name });
  text = (text) => screen.getByText(text);
  phase = () => this.root.dataset.phase;
  history = () => listed('Recent moves');

  /** The pebbles that are drawn, counted. */
  rows = () =>
    screen
      .getAllByRole('group', { name: /^Row \d/ })
      .map((row) => row.querySelectorAll('button').length);

  selected = () =>
    screen
      .queryAllByRole('button', { name: /^Row/, pressed: true })
      .map((counter) => counter.getAttribute('aria-label'));

  expectSelected = (row, places) =>
    expect(this.selected()).toEqual(places.map((place) => `Row ${row}, counter ${place}`));

  wait = (ms = ROUND) => vi.advanceTimersByTimeAsync(ms);
  /** Each at a new place on the screen, so that two quick ones are not taken for a double tap. */
  click = (target) =>
    this.user
      .pointer({ keys: '[MouseLeft]', target, coords: { screenX: (lastX += 100) } })
      .then(() => this.wait(0));
  /** Clicks the button with this name. */
  press = (name) => this.click(this.button(name));
  /** In user-event's notation, such as `2{ArrowLeft}{Enter}`. */
  keys = (keys) => this.user.keyboard(keys).then(() => this.wait(0));
  toggleHint = () => this.click(this.text('A little strategy hint'));

  /** Selects and takes. Rows count from 0 here, as in the oracle. `script` moves no focus by itself. */
  async move({ row, count }, by = 'keyboard') {
    if (by === 'keyboard') return this.keys(`${row + 1}${'{ArrowLeft}'.repeat(count - 1)}{Enter}`);
    const click = by === 'script' ? fireEvent.click : this.click;
    await click(this.counter(row + 1, this.rows()[row] - count + 1));
    await click(this.take);
  }

  /** Makes each move and waits for any answer. */
  async play(...moves) {
    for (const [row, count] of moves) {
      await this.move({ row: row - 1, count }, 'script');
      await this.wait();
    }
  }

  async playToEnd({ by = 'script', choose = bestMove, afterEach = undefined } = {}) {
    for (let moves = 0; this.phase() !== 'gameOver'; moves++) {
      expect(this.phase()).toBe('selecting');
      // A table that takes no move would otherwise loop on after the test has timed out.
      expect(moves).toBeLessThan(250);
      await this.move(choose(this.rows()), by);
      await this.wait();
      await afterEach?.();
    }
  }
}
