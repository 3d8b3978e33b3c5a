import { browser } from '$app/environment';
import { drawSeed } from '$lib/nim/random';
import { onDestroy } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import type { Actor, AnyActorLogic, AnyActorRef, SnapshotFrom } from 'xstate';

/** An actor's snapshot. An effect or a `$derived` that reads it runs again when it changes. */
export function latest<Ref extends AnyActorRef>(actor: Ref): SnapshotFrom<Ref> {
  createSubscriber((update) => actor.subscribe(update).unsubscribe)();
  return actor.getSnapshot();
}

/** Runs an actor for as long as its component lives. Prerendering draws only its first snapshot. */
export function run<Logic extends AnyActorLogic>(actor: Actor<Logic>): Actor<Logic> {
  if (browser) actor.start();
  onDestroy(() => actor.stop());
  return actor;
}

/** Fixed while prerendering, so that the same sources give the same pages. */
export function freshSeed(): number {
  return browser ? drawSeed(Math.random) : 0;
}
