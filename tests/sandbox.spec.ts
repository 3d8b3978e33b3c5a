import { expectNoDeadControl, SANDBOXES } from './support/controls';
import { framedTable, openHost } from './support/embedding';
import { expect, sweepUnless, test } from './support/fixtures';

test.use({ expectedErrors: /Blocked opening|Ignored call to 'print/ });

const framing = (sandbox, address) =>
  `<iframe sandbox="${sandbox}" src="${address}" width="1100" height="700"></iframe>`;

for (const sandbox of [undefined, ...SANDBOXES]) {
  test(`no dead control ${sandbox ? `in ${sandbox}` : 'at top level'}${sweepUnless(sandbox === 'allow-scripts')}`, async ({
    page,
    context,
    hosts,
    host,
  }) => {
    await (sandbox ? openHost(page, hosts, framing(sandbox, host.url)) : page.goto(host.url));
    const scope = page.frames().at(-1);
    const engine = {
      click: (selector) => scope.locator(selector).first().click(),
      evaluate: (run) => scope.evaluate(`(${run})()`),
      closeTabs: async () =>
        (
          await Promise.all(
            context
              .pages()
              .slice(1)
              .map((tab) => tab.close()),
          )
        ).length,
    };
    await expectNoDeadControl(engine, { tabs: sandbox !== 'allow-scripts' });
  });
}

test('where a sandbox ignores Print, the page says so and gives the address @sweep', async ({
  page,
  hosts,
  host,
}) => {
  const address = `${host.url}learn.html#rows=1,2`;
  await openHost(page, hosts, framing('allow-scripts', address));
  const table = await framedTable(page);
  await table.button('Print').click();
  const dialog = table.scope.getByRole('dialog', { name: 'Print' });
  await dialog.getByRole('link', { name: address }).click();
  await expect(dialog.getByRole('alert')).toContainText('Copy the address');
});
