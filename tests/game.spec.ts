import { expect, PHONE, test } from './support/fixtures';
import { seedWhereCasual } from './support/seeds';

const seeded = (rows, move) => test.extend({ seed: seedWhereCasual(rows, move) });

const PHASE_TIMES = { committing: 0, computerThinking: 300, 'computer’s lift': 800 };

test('opens on a playable 3/5/7 against Casual', async ({ page, game }) => {
  await expect(page).toHaveTitle('Nim');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nim');
  await expect(game.text('The last counter wins.')).toBeVisible();
  await game.expectRows([3, 5, 7]);
  await game.expectPhase('selecting');
  await expect(game.text('Your turn')).toBeVisible();
  await expect(game.radio('Casual')).toBeChecked();
  await expect(game.radio('You')).toBeChecked();
  await expect(game.hint).not.toHaveAttribute('open');
  await expect(game.take).toHaveAttribute('aria-disabled', 'true');
  const warning = page.getByText('Perfect cannot lose when it moves first');
  await expect(warning).toBeHidden();
  await game.radio('Perfect').check();
  await expect(warning).toBeVisible();
});

seeded([2, 5, 7], { row: 1, count: 2 })('the worked example', async ({ game }) => {
  await game.toggleHint();
  await game.counter(1, 3).click();
  await game.expectSelected(1, [3]);
  await expect(game.take).toHaveText('Take 1 counter');
  await expect(game.take).toHaveAccessibleDescription('Row 1 will keep 2 counters.');
  await game.take.click();
  await game.wait(200);
  await game.expectRows([2, 5, 7]);
  await expect(game.hint).toContainText('2 xor 5 xor 7 = 0');
  await game.wait();
  await game.expectRows([2, 3, 7]);
  await game.move({ row: 2, count: 6 }, 'mouse');
  await game.wait(200);
  await game.expectRows([2, 3, 1]);
  await expect(game.hint).toContainText('2 xor 3 xor 1 = 0');
});

test('a click selects to the right, a later one replaces it, and nothing leaves', async ({
  game,
}) => {
  await game.counter(3, 5).click();
  await game.expectSelected(3, [5, 6, 7]);
  await expect(game.take).toHaveText('Take 3 counters');
  await game.counter(2, 4).click();
  await game.expectSelected(2, [4, 5]);
  await game.wait();
  await game.expectRows([3, 5, 7]);
});

test('the computer’s counters rise, cannot be selected, and go within a second', async ({
  game,
}) => {
  await game.move({ row: 0, count: 1 });
  await game.wait(600);
  await game.expectPhase('computerThinking');
  await expect(game.text('Computer’s turn')).toBeVisible();
  const raised = await game.root.locator('[data-look=claimed]').count();
  expect(raised).toBeGreaterThan(0);
  await game.counter(3, 1).click({ force: true });
  await expect(game.selected).toHaveCount(0);
  await expect(game.take).toHaveAttribute('aria-disabled', 'true');
  await game.wait(400);
  await expect(game.text(`${14 - raised} counters left`)).toBeVisible();
});

for (const by of ['mouse', 'touch', 'keyboard']) {
  test.describe(() => {
    test.use(by === 'touch' ? PHONE : {});
    test(`a whole game by ${by} beats Perfect, with true counts throughout`, async ({
      page,
      game,
    }) => {
      await game.radio('Perfect').check();
      await game.wait();
      let rounds = 0;
      await game.playToEnd({
        by,
        afterEach: async () => {
          rounds++;
          const rows = await game.rows();
          const total = rows[0] + rows[1] + rows[2];
          await expect(page.getByRole('group', { name: /^Row/ })).toHaveText(
            rows.map((size, row) => `Row ${row + 1} ${size}`),
          );
          await expect(game.text(`${total} counter${total === 1 ? '' : 's'} left`)).toBeVisible();
        },
      });
      await expect(game.text('You win')).toBeVisible();
      await expect(game.text(`${rounds * 2 - 1} moves against Perfect`)).toBeVisible();
      await expect(game.live).toContainText(/You win.*You beat Perfect/);
      await expect(game.history).toHaveCount(5);
      await expect(game.history.first()).toHaveText(/^You took \d from row \d$/);
      await expect(game.history.nth(1)).toHaveText(/^Computer took 1 from row \d$/);
      await expect(game.take).toBeFocused();
      await page.keyboard.press('Tab');
      await expect(game.restart).toBeFocused();
      await expect(game.restart).toHaveClass(/primary/);
    });
  });
}

test('Perfect moving first wins, and Restart clears all but the settings', async ({ game }) => {
  await game.radio('Perfect').check();
  await game.radio('Computer').check();
  await game.wait();
  await game.playToEnd();
  await expect(game.text('Computer wins')).toBeVisible();
  await game.restart.click();
  await game.expectPhase('restarting');
  await game.expectRows([3, 5, 7]);
  await expect(game.history).toHaveCount(0);
  await expect(game.text('Computer wins')).toBeHidden();
  await expect(game.radio('Perfect')).toBeChecked();
  await expect(game.radio('Computer')).toBeChecked();
});

test('each ending leads on: from Casual to Perfect, and from a lost start to moving first', async ({
  game,
}) => {
  await game.playToEnd();
  await game.button('Try Perfect').click();
  await expect(game.take).toHaveAccessibleDescription(/^You are playing Perfect/);
  await expect(game.radio('Perfect')).toBeChecked();
  await game.expectRows([3, 5, 7]);
  await game.radio('Computer').check();
  await game.wait();
  await game.playToEnd();
  await expect(game.take).toHaveAccessibleDescription(/moved first.*could not be won/);
  await game.button('Move first').click();
  await expect(game.radio('You')).toBeChecked();
  await expect(game.take).toBeFocused();
});

for (const [moment, ms] of Object.entries(PHASE_TIMES)) {
  test(`Restart or a setting during ${moment} drops the pending move`, async ({ game }) => {
    for (const control of [game.restart, game.radio('Perfect')]) {
      await game.move({ row: 2, count: 2 });
      await game.wait(ms);
      await control.click();
      await game.wait(3000);
      await game.expectRows([3, 5, 7]);
      await game.expectPhase('selecting');
      await expect(game.selected).toHaveCount(0);
      await expect(game.history).toHaveCount(0);
    }
  });
}

test('repeated Restarts with Computer first give one opening move', async ({ game }) => {
  await game.radio('Computer').check();
  for (const ms of [0, 100, 300, 600, 800]) {
    await game.wait(ms);
    await game.restart.click();
  }
  await game.wait(5000);
  await expect(game.history).toHaveText([/^Computer took/]);
});

test('a tap during the deal is not lost', async ({ game }) => {
  await game.restart.click();
  await game.counter(1, 2).click();
  await game.wait();
  await game.expectSelected(1, [2, 3]);
});

test('a double click on Take is one move', async ({ game }) => {
  await game.counter(3, 7).click();
  await game.take.dblclick();
  await game.wait(3000);
  await expect(game.history).toHaveText([/^Computer/, 'You took 1 from row 3']);
});

test('the hint follows the game, and outlasts Restart and settings', async ({ game }) => {
  await game.toggleHint();
  await expect(game.hint).toContainText('3 xor 5 xor 7 = 1');
  await expect(game.hint).toContainText('Take 1 from row 1');
  await expect(game.hint.getByRole('listitem')).toHaveText([
    'Row 1: 3 = 2 (crossed out) + 1',
    'Row 2: 5 = 4 (crossed out) + 1 (crossed out)',
    'Row 3: 7 = 4 (crossed out) + 2 (crossed out) + 1 (crossed out)',
    'now: 1',
  ]);
  await game.counter(3, 5).click();
  await expect(game.hint).toContainText('After your take: 3 xor 5 xor 4 = 2');
  await game.radio('Perfect').check();
  await game.radio('Computer').check();
  for (const ms of [0, 300, 500]) {
    await game.wait(ms);
    await expect(game.hint).not.toContainText('from row');
  }
  await game.wait();
  await expect(game.hint).toContainText(/Balanced.*= 0/s);
  await game.playToEnd();
  await expect(game.hint).toContainText('The table is empty');
  expect(await game.hint.innerText()).not.toContain('=');
  await game.restart.click();
  await expect(game.hint).toHaveAttribute('open');
});

seeded([2, 5, 7], { row: 0, count: 1 })(
  'identical moves in a row, and identical restarts, are each announced',
  async ({ page, game }) => {
    await expect(page.locator('[aria-live=polite]')).toHaveCount(1);
    await game.live.evaluate((region) => {
      window.heard = [];
      const watch = { childList: true, subtree: true, characterData: true };
      new MutationObserver(() => heard.push(region.textContent)).observe(region, watch);
    });
    await game.move({ row: 0, count: 1 });
    await game.wait(200);
    await game.wait();
    await game.restart.click();
    await game.restart.click();
    expect(await page.evaluate(() => heard)).toEqual([
      'You took 1 from row 1. The rows hold 2, 5 and 7. Computer’s turn.',
      'Computer took 1 from row 1. The rows hold 1, 5 and 7. Your turn.',
      'New game. The rows hold 3, 5 and 7. Your turn.',
      'New game. The rows hold 3, 5 and 7. Your turn.',
    ]);
  },
);

test('a reload, Back and a second tab all start afresh', async ({ page, context, host, game }) => {
  const leaveAndReturn = () => page.goto(`${host.url}guide.html`).then(() => page.goBack());
  for (const reopen of [() => page.reload(), leaveAndReturn]) {
    await game.radio('Perfect').check();
    await game.radio('Computer').check();
    await game.toggleHint();
    await game.wait();
    await reopen();
    await game.ready();
    await game.wait();
    await game.expectRows([3, 5, 7]);
    await expect(game.radio('Casual')).toBeChecked();
    await expect(game.radio('You')).toBeChecked();
    await expect(game.hint).not.toHaveAttribute('open');
  }
  await game.play([3, 7]);

  const second = await context.newPage();
  await second.goto(host.url);
  await expect(second.getByText('15 counters left')).toBeVisible();
});

test('the note explains the first move, then keeps the computer’s last one', async ({
  page,
  game,
}) => {
  await expect(game.take).toHaveAccessibleDescription(/any number.*all to its right/);
  await game.play([1, 1]);
  const last = `${await game.history.first().textContent()}.`;
  for (const clear of [() => page.keyboard.press('Escape'), () => game.text('Row 1').click()]) {
    await expect(game.take).toHaveAccessibleDescription(last);
    await game.counter(3, 1).click();
    await expect(game.take).toHaveAccessibleDescription('Row 3 will keep 0 counters.');
    await clear();
    await expect(game.selected).toHaveCount(0);
    await expect(game.take).toHaveAttribute('aria-disabled', 'true');
  }
});
