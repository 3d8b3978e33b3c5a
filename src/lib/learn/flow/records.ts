// How the chart changes its two records: in its context at once, and in storage by a message.
import { senderTo } from '$lib/statechart/send';
import { enqueueActions, fromCallback, type ActionFunction, type EventObject } from 'xstate';
import { changeAttempts, type AttemptChange, type Attempts } from '../sets/attempts';
import { changeProgress, type Progress, type ProgressChange } from './progress';

export interface Records {
  readonly progress: Progress;
  readonly attempts: Attempts;
}

/** Storage is told what happened, and not the result, so that tabs keep each other's work. */
export type Change =
  { type: 'PROGRESS'; change: ProgressChange } | { type: 'ATTEMPTS'; change: AttemptChange };

/** Keeps nothing. A page provides an actor that does, and that answers with `RECALL`. */
export const noStorage = fromCallback<Change>(() => {});

const sendToStorage = senderTo<{ storage: typeof noStorage }, { storage: 'storage' }>('storage');

/** Makes an action from a function that says what has changed. */
type Keeper<Said> = <Context extends Records, Event extends EventObject>(
  say: (args: { context: Context; event: Event }) => Said,
) => ActionFunction<Context, Event, Event, undefined, never, never, never, never, never>;

export const keepProgress: Keeper<ProgressChange> = (say) =>
  enqueueActions(({ context, event, enqueue }) => {
    const change = say({ context, event });
    enqueue.assign(() => ({ ...context, progress: changeProgress(context.progress, change) }));
    enqueue(sendToStorage(() => ({ type: 'PROGRESS', change })));
  });

export const keepAttempt: Keeper<AttemptChange> = (say) =>
  enqueueActions(({ context, event, enqueue }) => {
    const change = say({ context, event });
    enqueue.assign(() => ({ ...context, attempts: changeAttempts(context.attempts, change) }));
    enqueue(sendToStorage(() => ({ type: 'ATTEMPTS', change })));
  });
