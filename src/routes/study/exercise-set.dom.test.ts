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
    'Line 1, “Homework”: not read, as it has no digits.',
    '1. 3/4/5 Remove',
    expect.stringMatching(/^Line 3, “5\. 3 99”: left out\. “99” is too large/),
    '2. 1/2/3 Not read: Ann begins Remove',
  ]);
  expect([alerts(), setLink()]).toEqual([['Check line 3.'], '#rows=3,4,5&rows=1,2,3']);
});

test('Use and Remove edit the text, and focus stays in the list', async () => {
  const page = await paste('1-2 Nim\n3 4 5\n7');
  expect(setLink()).toBe('#rows=3,4,5&rows=7');
  await page.press('Remove position 2');
  await page.press('Use line 1');
  expect([field('Positions').value, setLink()]).toEqual([
    '• 1-2 Nim\n• 3 4 5',
    '#rows=1,2&rows=3,4,5',
  ]);
  expect(screen.getByRole('list', { name: 'Positions read' })).toHaveFocus();
});

test.for([
  [/^Nim-sum/, '#rows=3,4&rows=1,2'],
  [/^No\./, '#rows=1,3,4,7&rows=2,1,2,3'],
])(
  'a table gives no link until its columns are chosen, here by changing %s',
  async ([name, link]) => {
    const page = await paste('No.\tA\tB\tNim-sum\n1\t3\t4\t7\n2\t1\t2\t3');
    expect([alerts(), setLink()]).toEqual([[expect.stringContaining('table')], undefined]);
    await page.click(screen.getByRole('checkbox', { name }));
    await page.press('Use these columns');
    await page.reload();
    expect([alerts(), setLink()]).toEqual([[], link]);
  },
);

test('a reload keeps whole lines only', async () => {
  const page = await paste(`1 2${' '.repeat(1491)}\n3 4 15`);
  await page.wait();
  await page.reload();
  expect(field('Positions').value.trim()).toBe('1 2');
});
