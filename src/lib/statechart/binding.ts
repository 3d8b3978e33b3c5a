// All that joins XState to Svelte. It knows nothing of this site, so it can be copied as it is.
import { onMount } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import type { Actor, AnyActorLogic, Subscribable } from 'xstate';

type Readable<Snapshot> = Subscribable<Snapshot> & { getSnapshot(): Snapshot };

const subscribers = new WeakMap<object, () => void>();

/** An actor's snapshot. An effect or a `$derived` that reads it runs again when it changes. */
export function latest<Snapshot>(actor: Readable<Snapshot>): Snapshot {
  const subscribe =
    subscribers.get(actor) ?? createSubscriber((update) => actor.subscribe(update).unsubscribe);
  subscribers.set(actor, subscribe);
  subscribe();
  return actor.getSnapshot();
}

/** Runs an actor while its component is mounted. A server draws only its first snapshot. */
export function run<Logic extends AnyActorLogic>(actor: Actor<Logic>): Actor<Logic> {
  onMount(() => {
    actor.start();
    return () => actor.stop();
  });
  return actor;
}
