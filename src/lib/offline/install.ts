/** Shows the browser's own prompt. False when there is none to show. */
export async function promptToInstall(): Promise<boolean> {
  const offer = window.installOffer;
  // An offer works once. After a dismissal the browser may make another.
  window.installOffer = undefined;
  try {
    await offer?.prompt();
    return offer !== undefined;
  } catch {
    return false;
  }
}

export function installSteps(
  { userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>,
  secure: boolean,
): string {
  if (!secure)
    return 'Installing needs HTTPS or localhost, and this address is plain HTTP. You can still play here.';
  const mac = userAgent.includes('Macintosh');
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (/iPhone|iPad|iPod/.test(userAgent) || (mac && maxTouchPoints > 1)) {
    return 'Tap the browser’s Share button, then Add to Home Screen. If you see no Share button, tap the … button first.';
  }
  if (userAgent.includes('Android'))
    return 'Open the browser’s menu, then tap Install app or Add to Home screen.';
  if (userAgent.includes('Firefox')) {
    return 'If Firefox shows Add tab to taskbar in the address bar, choose that. Otherwise bookmark this page, or install it from Chrome, Edge or Safari.';
  }
  if (mac && !/Chrome|Chromium|Edg/.test(userAgent))
    return 'In Safari’s File menu, choose Add to Dock.';
  return 'Look for Install in the address bar or the browser’s menu. If it is not there, the game may be installed already, or you can bookmark this page.';
}
