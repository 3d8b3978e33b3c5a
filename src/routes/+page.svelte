<script lang="ts">
  import { hintFor } from '$lib/explain/hint';
  import { freshSeed } from '$lib/game/seed';
  import { latest, run } from '$lib/statechart/binding';
  import { endingAnnouncement, endingOf, playNote } from '$lib/game/ending';
  import { gameMachine } from '$lib/game/machine';
  import { setupFor } from '$lib/game/settings';
  import type { Setup } from '$lib/game/setup';
  import { viewOf } from '$lib/game/view';
  import { announcement, headline } from '$lib/game/wording';
  import { chartLink } from '$lib/links/study';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import PageOpener from '$lib/shell/PageOpener.svelte';
  import { PAGES } from '$lib/shell/pages';
  import Announcer from '$lib/table/Announcer.svelte';
  import Board from '$lib/table/Board.svelte';
  import Controls from '$lib/table/Controls.svelte';
  import { earlyEvents, earlySettings } from '$lib/table/early-choices';
  import { handlersFor } from '$lib/table/handlers';
  import Hint from '$lib/table/Hint.svelte';
  import History from '$lib/table/History.svelte';
  import KeyReminder from '$lib/table/KeyReminder.svelte';
  import Keys from '$lib/table/Keys.svelte';
  import Settings from '$lib/table/Settings.svelte';
  import Status from '$lib/table/Status.svelte';
  import '$lib/table/layouts/game.css';
  import Table from '$lib/table/Table.svelte';
  import Take from '$lib/table/Take.svelte';
  import { onMount } from 'svelte';
  import { createActor } from 'xstate';
  import { listenToHost, reportToHost } from './host.svelte';
  import Outcome from './Outcome.svelte';

  // Run the machine.
  const machine = gameMachine.provide({ actions: { announceEnd: reportToHost } });
  const input = { ...setupFor(earlySettings()), seed: freshSeed() };
  const actor = run(createActor(machine, { input }));
  const host = listenToHost(actor);

  // Derive what is drawn.
  const game = $derived(viewOf(latest(actor)));
  const hint = $derived(hintFor(game.position, game.personToMove));
  const ending = $derived(game.over ? endingOf(game) : undefined);
  let hintOpen = $state(false);

  // Send its events, first those that were pressed while the page loaded.
  const early = earlyEvents();
  onMount(() => early.forEach(actor.send));
  const handlers = handlersFor(actor.send, () => game);
  const take = (): void => actor.send({ type: 'TAKE' });
  const deal = (setup: Setup): void => actor.send({ type: 'RESTART', setup });
</script>

<Head
  tagline="Perfect never slips, and you can still beat it"
  description="Three rows of pebbles, and the last counter wins. The Perfect computer never slips, and yet you can beat it every time."
/>
{#key host.resets}
  <PageOpener
    fragmentFor={(page) => (page === PAGES.chart ? chartLink(game, game.dealSeed) : undefined)}
  />
{/key}
<NeedsScript what="The game" />

{#snippet result()}
  <Outcome {game} ondeal={deal} />
{/snippet}

<Keys scene={game} {...handlers} onenter={take} />
<Table layout="game" phase={game.phase}>
  <Board
    scene={game}
    marked={hintOpen && game.canSelect ? hint.move : undefined}
    result={ending && result}
    {...handlers}
  />
  <Controls>
    {#snippet status()}
      <Status headline={ending ? '' : headline(game)} note={ending?.note ?? playNote(game)} />
    {/snippet}
    <Take scene={game} enabled={game.canTake} onclick={take} leadsOn={game.over} />
    <button
      class={['button', { primary: ending && ending.kind !== 'win' }]}
      data-restart
      onclick={() => deal(game)}
    >
      Restart
    </button>
  </Controls>
  <Announcer text={ending ? endingAnnouncement(game) : announcement(game)} occasion={game.moves} />
  {#snippet extras()}<KeyReminder rows={3} />{/snippet}
  {#snippet side()}
    {#key host.resets}
      <Hint scene={game} {hint} ontoggle={(open) => (hintOpen = open)}>
        {#snippet link()}<a
            href={PAGES.learn.href}
            class="not-compact"
            target="_blank"
            rel="opener"
          >
            Learn how
          </a>{/snippet}
      </Hint>
    {/key}
    <Settings seats={game.seats} onchange={deal} />
    <History {game} />
  {/snippet}
</Table>
