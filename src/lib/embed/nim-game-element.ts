// Built on its own into embed.js, which defines <nim-game> for a host page.
type Envelope = import('./protocol').Envelope;
type GameMessage = import('./protocol').GameMessage;
type HostMessage = import('./protocol').HostMessage;
export {};

const gameAddress = new URL('index.html', (document.currentScript as HTMLScriptElement).src).href;

class NimGame extends HTMLElement {
  static observedAttributes = ['theme', 'compact'];

  #frame = document.createElement('iframe');
  #connectionId = '';

  constructor() {
    super();
    const frame = this.#frame;
    // The route that serves this script fills in the name.
    frame.title = '%nim.name%';
    frame.setAttribute('sandbox', 'allow-scripts allow-popups allow-popups-to-escape-sandbox');
    // Set as properties, since a host's Content-Security-Policy may refuse a style element.
    // It asks for the whole screen, so that a parent which fits its children gives it all there is.
    frame.style.cssText =
      'display:block;width:100vw;min-width:100%;max-width:100%;border:0;border-radius:inherit';
    frame.addEventListener('load', this.#connect);
    const root = this.attachShadow({ mode: 'open' });
    const styles = new CSSStyleSheet();
    // In a flex row, it takes only the width that its neighbours leave.
    styles.replaceSync(
      ':host(:not([hidden])){display:block;flex:1 1 0%;min-width:min(300px,100%)}',
    );
    root.adoptedStyleSheets = [styles];
    root.append(frame);
  }

  connectedCallback(): void {
    // In the address as well, so that the first paint has them.
    const query = [
      this.#theme && `theme=${encodeURIComponent(this.#theme)}`,
      this.#compact && 'compact',
    ].filter(Boolean);
    this.#frame.src = gameAddress + (query.length > 0 ? `?${query.join('&')}` : '');
    this.#frame.style.height = this.#compact ? '520px' : '720px';
    this.#connectionId = crypto.getRandomValues(new Uint32Array(2)).join('-');
    window.addEventListener('message', this.#receive);
  }

  disconnectedCallback(): void {
    window.removeEventListener('message', this.#receive);
  }

  attributeChangedCallback(): void {
    this.#send({ type: 'theme', theme: this.#theme });
    this.#send({ type: 'compact', compact: this.#compact });
  }

  get #compact(): boolean {
    // Some frameworks write compact="false" rather than leave it out.
    return (this.getAttribute('compact') ?? 'false') !== 'false';
  }

  get #theme(): string {
    return this.getAttribute('theme')?.trim().toLowerCase() ?? '';
  }

  #send(message: HostMessage): void {
    // A sandboxed frame has no origin to name.
    this.#frame.contentWindow?.postMessage({ protocol: 'nim', version: 1, ...message }, '*');
  }

  #connect = (): void => {
    this.#send({ type: 'connect', connectionId: this.#connectionId });
    this.attributeChangedCallback();
  };

  #emit(type: string, init: CustomEventInit): boolean {
    return this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, ...init }));
  }

  #receive = ({ source, data }: MessageEvent<(Envelope & GameMessage) | null>): void => {
    if (source !== this.#frame.contentWindow || data?.protocol !== 'nim' || data.version !== 1)
      return;
    if (data.type === 'ready') this.#connect();
    if (data.type === 'resize') this.#frame.style.height = `${data.height}px`;
    if (data.type === 'result') {
      const { gameId, outcome, moves, opponent } = data;
      this.#emit('nim-result', { detail: { gameId, outcome, moves, opponent } });
    }
    if (data.type === 'install-request' && this.#emit('nim-install', { cancelable: true })) {
      window.open(gameAddress, '_blank', 'noopener');
    }
  };
}

// A page may well include the script once for each game.
if (!customElements.get('nim-game')) customElements.define('nim-game', NimGame);
