import { alerts, field, fill, listed, openPage } from '$tests/page';
import { screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';

const setLink = () => screen.queryByRole('link', { name: /^Open or print/ })?.hash;

async function paste(text) {
  const page = await openPage('study.html');
  await page.click(page.text('Share'));
  await fill('Positions', text);
  return page;
}

test('what was read is listed as the pupils will see it, with each problem beside its line', async () => {
  await paste('Homework\n4. 3 4 5\n5. 3 99\n6. 1 2 3 Ann begins');
  expect(listed('Positions read')).toEqual([
    'Line 1, “Homework”: skipped, as it holds no position.',
    '1. 3/4/5',
    expect.stringMatching(/^Line 3, “5\. 3 99”: left out\. “99” is too large/),
    '2. 1/2/3 Not read: Ann begins',
  ]);
  expect([alerts(), setLink()]).toEqual([['Check line 3.'], '#rows=3,4,5&rows=1,2,3']);
});

test.for([
  ['It numbers the lines', '#rows=3,4&rows=1,2'],
  ['It is a row', '#rows=1,3,4&rows=2,1,2'],
])('a first column that counts gives no link until “%s” is pressed', async ([name, link]) => {
  const page = await paste('1\t3\t4\n2\t1\t2');
  expect([alerts(), setLink()]).toEqual([[expect.stringContaining('first column')], undefined]);
  await page.press(name);
  await page.reload();
  expect([alerts(), setLink()]).toEqual([[], link]);
});

test('a reload keeps whole lines only', async () => {
  const page = await paste(`1 2${' '.repeat(1491)}\n3 4 15`);
  await page.wait();
  await page.reload();
  expect(field('Positions').value.trim()).toBe('1 2');
});
