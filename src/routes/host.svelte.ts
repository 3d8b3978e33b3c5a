// Joins the game to a page that embeds it. With no such page, nothing here has an effect.
import { hostLink } from '$lib/embed/host-link';
import type { gameMachine } from '$lib/game/machine';
import { INITIAL_SETTINGS, settingsOf, setupFor } from '$lib/game/settings';
import { personWon, type Played } from '$lib/game/setup';
import { isFramed } from '$lib/shell/surroundings';
import { onMount } from 'svelte';
import type { Actor } from 'xstate';

export function reportToHost({ context: game }: { context: Played }): void {
  hostLink.reportResult({
    outcome: personWon(game) ? 'win' : 'loss',
    moves: game.moves.length,
    opponent: settingsOf(game.seats).opponent,
  });
}

/** `resets` counts the times that a host has asked for a fresh game. */
export function listenToHost(actor: Actor<typeof gameMachine>): { resets: number } {
  const host = $state({ resets: 0 });
  const isOver = (): boolean => actor.getSnapshot().matches('gameOver');

  function reset(): void {
    actor.send({ type: 'RESTART', setup: setupFor(INITIAL_SETTINGS) });
    host.resets++;
  }

  onMount(() => (isFramed() ? hostLink.open({ isOver, reset }) : undefined));
  return host;
}
