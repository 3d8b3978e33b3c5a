import { alerts, expect, PHONE, test } from './support/fixtures';
import { Table } from './support/table';

for (const by of ['touch', 'keyboard']) {
  test.describe(() => {
    test.use(by === 'touch' ? PHONE : {});
    test(`a whole game by ${by} beats Perfect, with true counts throughout`, async ({
      page,
      context,
      game,
    }) => {
      for (const text of ['The last counter wins.', 'Your turn'])
        await expect(game.text(text)).toBeVisible();
      if (by === 'keyboard') await expect(game.text('Enter')).toBeVisible();
      await game.radio('Perfect').check();
      await expect(page.getByText('Perfect cannot lose')).toBeHidden();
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
      await expect(page.getByRole('link', { name: 'Win any table' })).toBeFocused();
      if (by === 'keyboard') return;

      const review = page.getByRole('link', { name: 'Review this game' });
      const [tab] = await Promise.all([context.waitForEvent('page'), review.tap()]);
      await expect(alerts(tab)).toContainText('never threw away a win');
      await new Table(tab).expectRows([0, 0, 0]);
      await game.expectPhase('gameOver');
    });
  });
}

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
