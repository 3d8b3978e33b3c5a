/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
import { anotherSiteAnswers } from '$lib/offline/loopback';
import { isEssential, isWhole } from '$lib/offline/whole-file';
import { base, build, files, prerendered, version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;

// Copies on one origin share its caches. A path holds no space, so no prefix contains another.
const OURS = `nim ${base}/ `;
const CACHE = OURS + version;

/** The file behind an address: `./`, `guide` and `guide.html?x` each name a real one. */
function fileFor(path: string): string {
  if (path.endsWith('/')) return `${path}index.html`;
  return /\.[^/]*$/.test(path) ? path : `${path}.html`;
}

const { scope } = worker.registration;

/** Whole addresses: a path that begins with two slashes would be read as a host's name. */
const FILES = [...build, ...files, ...prerendered, `${base}/licences.txt`]
  .map((path) => path.slice(base.length))
  // Some hosts refuse dotfiles, and the build drops the data files that no page fetches.
  .filter((path) => !/\/\.|__data\.json$/.test(path))
  .map((path) => scope + fileFor(path).slice(1));

/** Nothing, for a file that the site can do without. It is tried again on the next visit. */
async function download(file: string): Promise<[string, Response][]> {
  try {
    const response = await fetch(file, { cache: 'reload' });
    const body = await response.blob();
    if (!response.ok || !isWhole(file.slice(scope.length), await body.text(), version)) {
      throw new Error(`${file} is missing, cut short or another file.`);
    }
    // A copy, because a response that was redirected cannot answer a navigation.
    return [[file, new Response(body, { headers: response.headers })]];
  } catch (error) {
    if (isEssential(file)) throw error;
    return [];
  }
}

/** Resolves once the site can run offline. Nothing is written until all of that has arrived. */
async function fillCache(): Promise<void> {
  const held = await Promise.all(FILES.map((file) => caches.match(file, { cacheName: CACHE })));
  const downloads = await Promise.all(FILES.filter((_, index) => !held[index]).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.flat().map(([file, response]) => cache.put(file, response)));
}

async function dropCaches(except?: string): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== except);
  await Promise.all(ours.map((name) => caches.delete(name)));
}

async function respond(request: Request, file: string): Promise<Response> {
  if (request.mode === 'navigate' && (await anotherSiteAnswers(scope))) {
    await Promise.all([worker.registration.unregister(), dropCaches()]);
  }
  const cached = await caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  return cached ?? fetch(request);
}

// Taking over at once is safe: a page gets all of its code as it opens, and nothing later.
worker.addEventListener('install', (event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropCaches(CACHE).then(() => worker.clients.claim()));
});

// Checked on each visit, since the browser or another app may have emptied the cache.
worker.addEventListener('message', (event) => {
  if (event.data !== 'offline?') return;
  event.waitUntil(
    fillCache().then(
      () => event.source?.postMessage('offline!'),
      () => {},
    ),
  );
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + fileFor(pathname);
  if (event.request.method !== 'GET' || !FILES.includes(file)) return;
  event.respondWith(respond(event.request, file));
});
