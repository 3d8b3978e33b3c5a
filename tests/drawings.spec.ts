import { expect, test } from './support/fixtures';

/** In the page: every label that overlaps a label or a foreign box, and every arrow that crosses either. */
function faultsIn(svg) {
  const meet = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const holds = (a, b) =>
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  const all = (selector) =>
    [...svg.querySelectorAll(selector)].map((node) => ({
      node,
      box: node.getBBox(),
      part: node.closest('g'),
    }));
  const [labels, boxes] = [all('text'), all('.state rect')];
  const leaves = all('.state:not(.compound) rect');
  const faults = [];
  for (const { node, box, part } of labels) {
    // A transition with no arrow is written inside its state.
    const others = [...labels, ...leaves.filter((leaf) => !holds(leaf.box, box))].filter(
      (other) => other.part !== part,
    );
    if (others.some((other) => meet(box, other.box))) faults.push(`${node.textContent} overlaps`);
    if (boxes.some((other) => meet(box, other.box) && !holds(other.box, box))) {
      faults.push(`${node.textContent} crosses a border`);
    }
  }
  for (const { node, part } of all('.arrow')) {
    for (let along = 3; along < node.getTotalLength() - 3; along += 2) {
      const { x, y } = node.getPointAtLength(along);
      const hit = [...labels, ...leaves].find(
        (other) =>
          !part.dataset.arrow?.split(' ').includes(other.part.dataset.transition) &&
          meet({ x, y, width: 0, height: 0 }, other.box),
      );
      if (hit) faults.push(`${part.dataset.arrow} runs through ${hit.part.textContent}`);
    }
  }
  return labels.length > 0 ? [...new Set(faults)] : ['no labels'];
}

test('no chart has a label that overlaps, or an arrow that runs through one', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}chart.html`);
  expect(await page.locator('svg.chart').evaluate(faultsIn)).toEqual([]);
  await page.locator('[data-loading]').waitFor({ state: 'detached' });
  for (const [radio, lane] of [
    ['Study table'],
    ['Lesson'],
    ['Lesson', 'course steps.win'],
    ['Game'],
  ]) {
    await page.getByRole('radio', { name: radio }).check();
    if (lane) await page.getByRole('button', { name: lane, exact: true }).click();
    expect(await page.locator('svg.chart').evaluate(faultsIn), radio).toEqual([]);
  }
  await page.setViewportSize({ width: 390, height: 664 });
  await expect(page.locator('[data-closed]')).toHaveCount(2);
  expect(await page.locator('svg.chart').evaluate(faultsIn)).toEqual([]);
  const files = [...host.files].filter(([path]) => path.endsWith('-chart.svg'));
  expect(files.length).toBeGreaterThan(5);
  await page.goto(`${host.url}guide.html`);
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const [path, file] of files) {
    await page.evaluate((svg) => (document.body.innerHTML = svg), `${file}`);
    expect(await page.locator('svg').evaluate(faultsIn), path).toEqual([]);
    await expect(page.locator('rect').first()).toHaveCSS('fill', 'rgb(23, 29, 36)');
  }
});
