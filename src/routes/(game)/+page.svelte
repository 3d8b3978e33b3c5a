<script lang="ts">
  import { Game } from '$lib/game/game.svelte';
  import { INITIAL_SETTINGS, settingsOf, setupFor } from '$lib/game/setup';
  import { HostLink } from '$lib/platform/host-link';
  import { isFramed } from '$lib/platform/surroundings';
  import '$lib/site/base.css';
  import Footer from '$lib/site/Footer.svelte';
  import Head from '$lib/site/Head.svelte';
  import Header from '$lib/site/Header.svelte';
  import Install from '$lib/site/Install.svelte';
  import NeedsScript from '$lib/site/NeedsScript.svelte';
  import PageLink from '$lib/site/PageLink.svelte';
  import { PAGES } from '$lib/site/pages';
  import { reviewLink } from '$lib/study/link';
  import { earlySettings } from '$lib/table/early-choices';
  import Hint from '$lib/table/Hint.svelte';
  import History from '$lib/table/History.svelte';
  import Settings from '$lib/table/Settings.svelte';
  import Table from '$lib/table/Table.svelte';
  import { onMount } from 'svelte';

  const game = new Game(setupFor(earlySettings()));

  /** Counts a host's reconnections. What is keyed by it closes: the hint, and any dialog. */
  let reconnections = $state(0);
  const host = new HostLink({
    isOver: () => game.phase === 'gameOver',
    reset: () => {
      game.restart(setupFor(INITIAL_SETTINGS));
      reconnections++;
    },
  });

  game.actor.on('result', ({ result: { winner, moves, seats } }) => {
    const outcome = seats[winner] === 'person' ? 'win' : 'loss';
    host.reportResult({ outcome, moves, opponent: settingsOf(seats).opponent });
  });
  game.actor.start();

  onMount(() => (isFramed() ? host.open() : undefined));
</script>

<Head
  title="Nim"
  description="Play Nim against the computer: three rows of pebbles, and the last counter wins."
/>

<div class="page">
  {#key reconnections}<Header links={[PAGES.guide, PAGES.study, PAGES.chart]} />{/key}
  <main>
    <p class="lead">Take the last counter to win.</p>
    <NeedsScript what="The game" />
    <Table {game}>
      {#snippet extras()}
        <div class="review">
          {#if game.phase === 'gameOver'}
            <PageLink label="Review this game" href={PAGES.study.href + reviewLink(game)} />
          {/if}
        </div>
      {/snippet}
      <div class="side">
        <Settings {game} />
        {#key reconnections}<Hint {game} />{/key}
        <History {game} />
      </div>
    </Table>
  </main>
  <Footer>
    {#key reconnections}<Install {host} />{/key}
  </Footer>
</div>

<style>
  .page {
    --side-gap: 0px;
  }

  /* Its space is kept through the game, so the link arrives without moving anything. */
  .review {
    display: grid;
    flex: 1 0 9.5em;
    justify-content: center;
    min-height: 2.5rem;
    font-size: 0.9375rem;
  }

  .review > :global(a) {
    padding: 0.5rem 0;
  }

  @container play (min-width: 36rem) {
    .review {
      justify-content: end;
    }
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }

  @media (min-width: 50em) {
    .page {
      --columns: minmax(0, 1fr) clamp(15rem, 27%, 18rem);
    }
  }

  /* A frame's height follows its content, so there the content must not follow the height. */
  @media (max-height: 620px) {
    :global(:root:not([data-framed])) .page {
      --row-gap: 10px;
      --header-gap: 6px;
      --brand-size: 1.5rem;
    }
  }

  /* A phone on its side: the controls move beside the pebbles. */
  @media (max-height: 480px) and (min-width: 35em) {
    :global(:root:not([data-framed])) .page {
      --columns: minmax(0, 1fr);
      --play-display: grid;
      --largest-cell: 15vh;
      --row-gap: 2.4vh;
    }
  }
</style>
