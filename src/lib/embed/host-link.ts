import type { Envelope, GameMessage, GameResult, HostMessage } from './protocol';

const ENVELOPE: Envelope = { protocol: 'nim', version: 1 };

interface Game {
  /** True while a result is on show. */
  isOver(): boolean;
  /** Back to the state of a fresh load. */
  reset(): void;
}

function hostMessageIn(data: unknown): HostMessage | undefined {
  const { protocol, version, type, connectionId, theme, compact } = Object(data);
  if (protocol !== ENVELOPE.protocol || version !== ENVELOPE.version) return;
  if (type === 'theme' && typeof theme === 'string') return { type, theme };
  if (type === 'compact' && typeof compact === 'boolean') return { type, compact };
  if (type === 'connect' && typeof connectionId === 'string' && connectionId.length <= 200) {
    return { type, connectionId };
  }
}

/** The framed game's end of the embedding protocol. */
class HostLink {
  #game?: Game;
  #host?: { connectionId: string; origin: string };
  #unheard?: GameResult;
  #height?: number;

  /** Starts listening, and returns the way to stop. */
  open(game: Game): () => void {
    this.#game = game;
    const sizes = new ResizeObserver(this.#reportHeight);
    sizes.observe(document.documentElement);
    window.addEventListener('message', this.#receive);
    parent.postMessage({ ...ENVELOPE, type: 'ready' }, '*');
    return () => {
      sizes.disconnect();
      window.removeEventListener('message', this.#receive);
    };
  }

  reportResult(result: Omit<GameResult, 'gameId'>): void {
    // Not randomUUID, which plain HTTP lacks.
    const gameId = crypto.getRandomValues(new Uint32Array(4)).join('-');
    if (!this.#send({ type: 'result', gameId, ...result })) this.#unheard = { gameId, ...result };
  }

  /** False when no host is connected to take the request. */
  requestInstall(): boolean {
    return this.#send({ type: 'install-request' });
  }

  #send(message: GameMessage): boolean {
    if (this.#host) parent.postMessage({ ...ENVELOPE, ...message }, this.#host.origin);
    return this.#host !== undefined;
  }

  #receive = ({ source, origin, data }: MessageEvent): void => {
    const message = source === parent ? hostMessageIn(data) : undefined;
    if (message?.type === 'theme') document.documentElement.dataset.theme = message.theme;
    if (message?.type === 'compact')
      document.documentElement.toggleAttribute('data-compact', message.compact);
    if (message?.type === 'connect') this.#connect(message.connectionId, origin);
  };

  #connect(connectionId: string, origin: string): void {
    const previous = this.#host?.connectionId;
    // A sandboxed or file: host has the origin "null", which cannot be a target.
    this.#host = { connectionId, origin: origin === 'null' ? '*' : origin };
    this.#send({ type: 'connected', connectionId });
    if (connectionId === previous) return;

    if (previous !== undefined) this.#game?.reset();
    else if (this.#unheard && this.#game?.isOver())
      this.#send({ type: 'result', ...this.#unheard });
    // A scrollbar that came and went with the host's resizing would change the height again.
    document.documentElement.style.scrollbarWidth = 'none';
    this.#height = undefined;
    this.#reportHeight();
  }

  #reportHeight = (): void => {
    const box = document.documentElement.getBoundingClientRect();
    // A hidden frame has no width, so every word wraps and the height is far too large.
    if (box.width === 0) return;
    const height = Math.ceil(box.height);
    if (height !== this.#height && this.#send({ type: 'resize', height })) this.#height = height;
  };
}

/** A page has one parent, so it has one link. Only the game page opens it. */
export const hostLink = new HostLink();
