// What the chart and its storage say to each other.
import { senderTo } from '$lib/statechart/send';
import { enqueueActions, fromCallback, type ActionFunction, type EventObject } from 'xstate';
import type { Attempt } from '../sets/attempts';
import { changeProgress, type Progress, type ProgressChange } from './progress';

export type StorageRequest =
  /** Says what happened, and not the result, so that tabs keep each other's work. */
  | { type: 'PROGRESS'; change: ProgressChange }
  | { type: 'LOOK' | 'FETCH' | 'ERASE'; key: string }
  | { type: 'COPY'; key: string; attempt: Attempt };

export type StorageNews =
  | { type: 'RECALL'; progress: Progress; openSet?: string }
  | { type: 'FOUND'; playedAt?: number }
  | { type: 'FETCHED'; attempt: Attempt; name: string }
  /** Storage is refused or full. */
  | { type: 'REFUSED' }
  /** Back has brought the page back whole, perhaps for someone else. */
  | { type: 'RESTORED' };

/** Keeps nothing. A page provides an actor that does. */
export const noStorage = fromCallback<StorageRequest>(() => {});

export const sendToStorage = senderTo<{ storage: typeof noStorage }, { storage: 'storage' }>(
  'storage',
);

/** Makes an action that changes the progress: in the context at once, and in storage by a message. */
export function keepProgress<Context extends { progress: Progress }, Event extends EventObject>(
  say: (args: { context: Context; event: Event }) => ProgressChange,
): ActionFunction<Context, Event, Event, undefined, never, never, never, never, never> {
  return enqueueActions(({ context, event, enqueue }) => {
    const change = say({ context, event });
    enqueue.assign(() => ({ ...context, progress: changeProgress(context.progress, change) }));
    enqueue(sendToStorage(() => ({ type: 'PROGRESS', change })));
  });
}
