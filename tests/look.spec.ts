import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  sweepUnless,
  test,
  setTextSize,
} from './support/fixtures';

const stone = (counter) =>
  counter.locator('span').evaluate((pebble) => {
    const { translate, boxShadow, borderRadius, rotate, backgroundColor } = getComputedStyle(
      pebble,
      '::after',
    );
    return { translate, boxShadow, shape: borderRadius + rotate, backgroundColor };
  });

test('axe finds nothing in any phase', async ({ page, game }) => {
  await game.toggleHint();
  await game.text('Show the working').click();
  for (const [phase, reach] of [
    ['selecting', () => game.counter(2, 2).click()],
    ['committing', () => game.take.click()],
    ['computerThinking', () => game.wait(500)],
    ['gameOver', () => game.wait().then(() => game.playToEnd())],
    ['restarting', () => game.restart.click()],
  ]) {
    await reach();
    await expectAccessible(page);
    await game.expectPhase(phase);
  }
});

for (const [width, height, target] of [
  [320, 568, 36],
  [390, 664, 44],
  [844, 390, 44],
]) {
  test(`the game fits ${width}x${height}, with ${target} px targets${sweepUnless(width === 320)}`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await page.keyboard.press('3');
    for (const part of [game.counter(1, 1), game.text('Your turn'), game.take, game.restart]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const [first, last] = [
      await game.counter(3, 1).boundingBox(),
      await game.counter(3, 7).boundingBox(),
    ];
    expect(Math.min(first.width, first.height)).toBeGreaterThanOrEqual(target);
    expect(last.y).toBe(first.y);
    await expectNoSidewaysScroll(page);
  });
}

test('rows are amber, coral and sage, and no two pebbles are alike', async ({ page, game }) => {
  const colours = await Promise.all([1, 2, 3].map((row) => stone(game.counter(row, 1))));
  expect(colours.map(({ backgroundColor }) => backgroundColor)).toEqual([
    'rgb(227, 166, 60)',
    'rgb(220, 115, 91)',
    'rgb(134, 163, 130)',
  ]);
  const all = await Promise.all(
    (await page.getByRole('button', { name: /^Row/ }).all()).map(stone),
  );
  expect(new Set(all.map(({ shape }) => shape)).size).toBe(15);
});

for (const forcedColors of ['none', 'active']) {
  test(`a selection is raised and ringed, hovered or not (forced colours: ${forcedColors})${sweepUnless(forcedColors === 'none')}`, async ({
    page,
    game,
  }) => {
    await page.emulateMedia({ forcedColors, reducedMotion: 'reduce' });
    const resting = await stone(game.counter(2, 5));
    await page.keyboard.press('2');
    const selected = await stone(game.counter(2, 5));
    expect(selected.translate).not.toBe(resting.translate);
    expect(selected.boxShadow).not.toBe(resting.boxShadow);
    for (const place of [5, 4]) {
      await game.counter(2, place).hover();
      expect(await stone(game.counter(2, 5))).toEqual(selected);
    }
    expect((await stone(game.counter(2, 4))).boxShadow).toBe(resting.boxShadow);
  });
}

test('reduced motion runs no animation', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.move({ row: 2, count: 3 });
  await game.expectPhase('committing');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('200% text fits a small phone and plays @sweep', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setTextSize(page, 200);
  await game.toggleHint();
  await game.playToEnd({ afterEach: () => expectNoSidewaysScroll(page) });
  await expect(game.text('You win')).toBeVisible();
});

for (const [width, height, size] of [
  [320, 568, 100],
  [320, 568, 200],
  [375, 667, 200],
  [390, 664, 150],
  [844, 390, 200],
  [640, 400, 200],
  [1280, 800, 200],
]) {
  test(`Take and Restart never move at ${width}x${height} with ${size}% text${sweepUnless(width === 390)}`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await setTextSize(page, size);
    const places = new Set();
    const measure = async () => {
      // The result is scrolled to, and so is a row that a low window hides. Nothing else may scroll.
      if (height <= 480 || (await game.root.getAttribute('data-phase')) === 'gameOver')
        await page.evaluate(() => scrollTo(0, 0));
      places.add(JSON.stringify([await game.take.boundingBox(), await game.restart.boundingBox()]));
    };
    await game.radio('Computer').evaluate((radio) => radio.click());
    await game.wait();
    while ((await game.root.getAttribute('data-phase')) !== 'gameOver') {
      await measure();
      await game.move(
        (await game.rows()).map((count, row) => ({ row, count })).findLast(({ count }) => count),
      );
      for (const ms of [0, 200, 300, 500]) await game.wait(ms).then(measure);
    }
    expect([...places]).toHaveLength(1);
  });
}

test.describe(() => {
  test.use(PHONE);
  test('Take shows a focus ring after a key, and none after a touch', async ({ page, game }) => {
    await game.counter(1, 1).tap();
    await expect(game.take).toBeFocused();
    await expect(game.take).toHaveCSS('outline-style', 'none');
    await page.keyboard.press('2');
    await expect(game.take).toHaveCSS('outline-style', 'solid');
  });
});

for (const name of ['index.html', 'study.html', 'chart.html']) {
  test(`on ${name}, the rows’ names and counts line up${sweepUnless(name === 'index.html')}`, async ({
    page,
    host,
  }) => {
    await page.goto(host.url + name);
    for (const width of [820, 1366]) {
      await page.setViewportSize({ width, height: 900 });
      const edges = await page
        .getByRole('group', { name: /^Row/ })
        .evaluateAll((rows) =>
          rows.map(
            ({ children: [name, count] }) =>
              `${name.getBoundingClientRect().left} ${count.getBoundingClientRect().right}`,
          ),
        );
      expect(edges).toEqual(Array(3).fill(edges[0]));
    }
  });
}
