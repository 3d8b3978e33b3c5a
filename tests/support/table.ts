import { expect } from '@playwright/test';
import { bestMove, ROUND } from './play';

export { bestMove, ROUND };

/** A table as a player meets it, by roles and names. `scope` is the page or a frame in it. */
export class Table {
  constructor(page, scope = page) {
    this.page = page;
    this.scope = scope;
    this.root = scope.locator('[data-phase]');
    this.take = scope.getByRole('button', { name: /^Take/ });
    this.restart = this.button('Restart');
    this.selected = scope.getByRole('button', { name: /^Row/, pressed: true });
    this.history = scope.getByRole('list', { name: 'Recent moves' }).getByRole('listitem');
    this.live = this.root.locator('[aria-live=polite]');
    this.hint = scope.locator('details', { hasText: 'A little strategy hint' });
  }

  button = (name) => this.scope.getByRole('button', { name, exact: true });
  counter = (row, place) => this.button(`Row ${row}, counter ${place}`);
  radio = (name) => this.scope.getByRole('radio', { name, exact: true });
  text = (text) => this.scope.getByText(text, { exact: true });
  toggleHint = () => this.text('A little strategy hint').click();
  wait = (ms = ROUND) => this.page.clock.runFor(ms);

  ready = () => expect(this.scope.locator('[data-phase]:not([data-loading])')).toBeVisible();
  expectPhase = (phase) => expect(this.root).toHaveAttribute('data-phase', phase);
  expectRows = (rows) => expect.poll(this.rows).toEqual(rows);

  /** The pebbles that are drawn, counted. */
  rows = () =>
    this.scope
      .getByRole('group', { name: /^Row \d/ })
      .evaluateAll((rows) => rows.map((row) => row.querySelectorAll('button').length));

  async expectSelected(row, places) {
    await expect
      .poll(() => this.selected.evaluateAll((all) => all.map((counter) => counter.ariaLabel)))
      .toEqual(places.map((place) => `Row ${row}, counter ${place}`));
  }

  /** Selects and takes. Rows count from 0 here, as in the oracle. `script` is the quickest, where the input does not matter. */
  async move({ row, count }, by = 'keyboard') {
    if (by === 'keyboard') {
      await this.page.keyboard.press(String(row + 1));
      for (let more = 1; more < count; more++) await this.page.keyboard.press('ArrowLeft');
      await this.page.keyboard.press('Enter');
    } else if (by === 'script') {
      await this.root.evaluate(
        (root, [row, count]) => {
          [...root.querySelectorAll(`[aria-label^="Row ${row + 1}, counter "]`)].at(-count).click();
          root.querySelector('button[aria-describedby]').click();
        },
        [row, count],
      );
    } else {
      const press = by === 'touch' ? 'tap' : 'click';
      await this.counter(row + 1, (await this.rows())[row] - count + 1)[press]();
      await this.take[press]();
    }
  }

  /** Makes each move and waits for any answer. */
  async play(...moves) {
    for (const [row, count] of moves) {
      await this.move({ row: row - 1, count }, 'script');
      await this.wait();
    }
  }

  async playToEnd({ by = 'script', choose = bestMove, afterEach = undefined } = {}) {
    for (let phase; (phase = await this.root.getAttribute('data-phase')) !== 'gameOver';) {
      expect(phase).toBe('selecting');
      await this.move(choose(await this.rows()), by);
      await this.wait();
      await afterEach?.();
    }
  }
}
