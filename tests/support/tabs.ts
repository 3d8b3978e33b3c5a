export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

export async function openTab(context, opener, options?) {
  const [tab] = await Promise.all([context.waitForEvent('page'), opener.click(options)]);
  await tab.waitForLoadState();
  return tab;
}

export async function expectToClose(tab, name) {
  const closed = tab.waitForEvent('close');
  await link(tab, name).evaluate((way) => void scheduler.postTask(() => way.click()));
  await closed;
}
