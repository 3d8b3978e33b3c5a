declare module '*?script' {
  const text: string;
  export default text;
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: InstallOffer;
}

interface Window {
  /** Kept by install.head.ts, because the browser may offer before the bundle runs. */
  installOffer?: InstallOffer;
}

interface Navigator {
  /** iOS: true when opened from the home screen. */
  standalone?: boolean;
}
