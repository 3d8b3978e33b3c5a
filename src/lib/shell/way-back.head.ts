// Makes every link to the game return to the running game, where one opened this page.
// PageOpener.svelte gives the frame or the tab the name that is tested here.
export {};

const inDialog = window !== parent && window.name === 'nim-dialog';

const marks = document.documentElement.dataset;

if (inDialog) {
  // The dialog has a header of its own, so the page hides its header.
  marks.inDialog = '';
  parent.postMessage(`nim-dialog:${marks.page}`, '*');
}

/** Asks the browser to show the game that opened this tab. False if there is none. */
function raiseGame(): boolean {
  if (!opener || opener.closed) return false;
  try {
    if (opener.document.documentElement.dataset.page !== 'index.html') return false;
    // Chromium raises a tab only when it is opened by its name.
    if (opener.name) window.open('', opener.name);
  } catch {
    // A sandboxed game cannot be read, and neither can another site that has replaced the game.
    if (!window.name.startsWith('nim-tab-of-sandbox')) return false;
  }
  opener.focus();
  return true;
}

function goBack(event: Event): void {
  if (inDialog) {
    event.preventDefault();
    parent.postMessage('nim-dialog:close', '*');
  } else if (raiseGame()) {
    window.close();
    if (window.closed) event.preventDefault();
  }
}

window.addEventListener(
  'click',
  (event) => {
    const link = (event.target as Element).closest('a');
    if (link?.href !== new URL('index.html', location.href).href || link.target) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (marks.page !== 'index.html') return goBack(event);
    // On the game itself, a reload would cost the game.
    event.preventDefault();
    document.querySelector<HTMLElement>('[data-main]')?.focus();
  },
  true,
);

window.addEventListener('keydown', (event) => {
  // The page's own use of Escape comes first.
  const taken = event.defaultPrevented || document.querySelector('dialog[open]');
  if (inDialog && event.key === 'Escape' && !taken) goBack(event);
});
