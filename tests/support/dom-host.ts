import { fireEvent } from '@testing-library/svelte';
import { vi } from 'vitest';

export const ENVELOPE = { protocol: 'nim', version: 1 };

export const connect = (connectionId) => ({ ...ENVELOPE, type: 'connect', connectionId });

/** Frames the next page that jsdom opens, in a host that records every message. */
export function frameInHost() {
  const messages = [];
  const parent = { postMessage: (message) => messages.push(message) };
  vi.stubGlobal('parent', parent);
  return {
    heard: (type) => messages.filter((message) => !type || message.type === type),
    send: (data, source = parent) =>
      fireEvent(window, Object.assign(new Event('message'), { data, source, origin: 'null' })),
  };
}
