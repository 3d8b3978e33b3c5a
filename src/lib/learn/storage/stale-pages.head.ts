// Chromium gives each process its own copy of a tab's session storage. A page that waits behind
// Back, with another site in between, would so return with old results and write them over the new.
// A message drops every waiting page that listens for it, and Back then loads that page again.
export {};

try {
  const channel = new BroadcastChannel('nim-stale-pages');
  channel.onmessage = () => {};
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A reload, or a link within the site, stays in its process, and the game changes no results.
  const sameProcess =
    arrival?.type === 'reload' ||
    (arrival?.type === 'navigate' && document.referrer.startsWith(origin));
  if (!sameProcess && document.documentElement.dataset.page !== 'index.html')
    channel.postMessage('');
} catch {
  // Channels are refused only where storage is.
}
