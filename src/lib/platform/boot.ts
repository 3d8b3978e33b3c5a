// Runs in the head of every page, those without a bundle too. It marks the root element with
// where the page finds itself, keeps an early install offer, and registers the worker.
export {};

const marks = document.documentElement.dataset;
const framed = window !== parent;

if (framed) marks.framed = '';
else if (matchMedia('(display-mode: standalone)').matches || navigator.standalone) {
  marks.installed = 'running';
}

window.addEventListener('appinstalled', () => (marks.installed ??= 'elsewhere'));
window.addEventListener('beforeinstallprompt', (offer) => {
  offer.preventDefault();
  window.installOffer = offer;
});

// In the game's dialog, the way back is to close it: the game is still there underneath.
if (framed && window.name === 'nim-dialog') {
  const close = (event: Event): void => {
    event.preventDefault();
    parent.postMessage('nim-dialog:close', '*');
  };
  window.addEventListener(
    'click',
    (event) => (event.target as Element).closest('[data-to-game]') && close(event),
    true,
  );
  window.addEventListener('keydown', (event) => {
    // A dialog of this page's own has first claim on Escape.
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) close(event);
  });
}

// In a tab that the game opened, going back means closing it, not starting a second game.
window.addEventListener('click', (event) => {
  if (!(event.target as Element).closest('[data-to-game=back]') || event.ctrlKey || event.metaKey)
    return;
  try {
    if (!opener?.closed && opener?.document.querySelector('[data-phase]')) window.close();
  } catch {
    // Another origin opened this tab, so the link is followed.
  }
});

async function prepareOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./service-worker.js');
  // Not `serviceWorker.ready`: that may be another app's worker, higher up the path.
  const ask = (): void => registration.active?.postMessage('offline?');
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data === 'offline!') marks.offlineReady = '';
  });
  navigator.serviceWorker.addEventListener('controllerchange', ask);
  ask();
  // An installed app can stay open for weeks without the navigation that looks for updates.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Where workers or storage are refused, the game simply stays online-only.
if (!framed) window.addEventListener('load', () => prepareOffline().catch(() => {}));
