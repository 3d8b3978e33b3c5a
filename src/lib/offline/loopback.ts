import { NAME } from '$lib/ui/name';
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The text at an address, or nothing if the host is down, slow or has no such file. */
async function answer(address: string): Promise<string | undefined> {
  try {
    const response = await fetch(address, { cache: 'no-store', signal: AbortSignal.timeout(2000) });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** True where this computer now serves another project at the site's address. */
export async function anotherSiteAnswers(scope: string): Promise<boolean> {
  if (!LOOPBACK.test(location.hostname)) return false;
  // Every release of the worker holds this message.
  if ((await answer(`${scope}service-worker.js`))?.includes('offline?')) return false;
  const home = await answer(scope);
  return home !== undefined && !home.includes(`<title>${NAME}</title>`);
}
