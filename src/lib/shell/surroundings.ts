export function isFramed(): boolean {
  return window !== parent;
}

/** True in the installed app, which may have neither tabs nor an address bar. */
export function isInstalled(): boolean {
  // install.head.ts marks the root, so that styles and code agree.
  return document.documentElement.dataset.installed === 'running';
}

/** False where a sandbox or a blocker refuses. With `noopener`, a refusal could not be seen. */
export function openTab(address: string): boolean {
  // way-back.head.ts raises the game by its name. A name that a host gave its frame stays.
  window.name ||= `nim-game-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  // That script cannot look into a sandboxed or file: game, so the tab's name tells it.
  const sealed = window.origin === 'null' || location.protocol === 'file:';
  const name = sealed ? `nim-tab-of-sandbox-${Date.now()}` : '_blank';
  try {
    return window.open(address, name) !== null;
  } catch {
    // Firefox refuses by throwing.
    return false;
  }
}
