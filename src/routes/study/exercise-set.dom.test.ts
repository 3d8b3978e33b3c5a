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

test('a line that is not a position has its message, and there is no link until it is corrected', async () => {
  await paste('Homework\n4. 3 4 5\n5. 3 99\n6. 1 2 3');
  expect(listed('Positions read')).toEqual([
    '1. 3/4/5',
    expect.stringMatching(/^Line 3, “5\. 3 99”: “99” is too large/),
    '2. 1/2/3',
  ]);
  expect([alerts(), setLink()]).toEqual([['To get a link, correct or delete line 3.'], undefined]);
  await fill('Positions', 'Homework\n4. 3 4 5\n5. 3 9\n6. 1 2 3');
  expect([alerts(), setLink()]).toEqual([[], '#rows=3,4,5&rows=3,9&rows=1,2,3']);
});

test('a line that is unlike the others is named, and the link stays', async () => {
  await paste('11/1/27\n3 4 5\n1 2');
  expect([alerts(), setLink()]).toEqual([
    [expect.stringMatching(/^Check line 1:/)],
    '#rows=11,1,27&rows=3,4,5&rows=1,2',
  ]);
});

test('a text past the limit gives the limit, and no link', async () => {
  await paste(`3 4 5\n${'• '.repeat(15_000)}`);
  expect([alerts(), setLink()]).toEqual([[expect.stringContaining('limit is 2000')], undefined]);
});

test('a released draft comes back as it was typed', async () => {
  await openPage(
    'study.html#rows=3,5,7&seats=person,perfect&set=No.%09A%0A%E2%80%A2+3%3B+4%0APlay+1,+2',
  );
  expect(field('Positions')).toHaveValue('No.\tA\n• 3; 4\nPlay 1, 2');
});

test('a reload keeps whole lines only', async () => {
  const page = await paste(`1 2${' '.repeat(1991)}\n3 4 15`);
  await page.wait();
  await page.reload();
  expect(field('Positions').value.trim()).toBe('1 2');
});
