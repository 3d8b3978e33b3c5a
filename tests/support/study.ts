import { test as base } from './fixtures';

export const test = base.extend({
  /** Opens the study table at a fragment. */
  study: ({ page, host, table }, use) =>
    use(async (fragment = '') => {
      await page.goto(`${host.url}study.html${fragment}`);
      await table.ready();
      return table;
    }),
});

export const listed = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
