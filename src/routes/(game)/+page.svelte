<script lang="ts">
  import { Game } from '$lib/game/game.svelte';
  import { INITIAL_SETTINGS, settingsOf, setupFor } from '$lib/game/setup';
  import { HostLink } from '$lib/platform/host-link';
  import { isFramed } from '$lib/platform/surroundings';
  import Footer from '$lib/site/Footer.svelte';
  import Head from '$lib/site/Head.svelte';
  import Header from '$lib/site/Header.svelte';
  import Install from '$lib/site/Install.svelte';
  import NeedsScript from '$lib/site/NeedsScript.svelte';
  import { PAGES } from '$lib/site/pages';
  import { earlySettings } from '$lib/table/early-choices';
  import Hint from '$lib/table/Hint.svelte';
  import History from '$lib/table/History.svelte';
  import Settings from '$lib/table/Settings.svelte';
  import Table from '$lib/table/Table.svelte';
  import { onMount } from 'svelte';

  const game = new Game(setupFor(earlySettings()));

  /** Counts a host's reconnections. Each redraws the page, which closes the hint and any dialog. */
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

{#key reconnections}<div class="page">
    <Header links={[PAGES.guide, PAGES.chart]} />
    <main>
      <p class="lead">Take the last counter to win.</p>
      <NeedsScript what="The game" />
      <Table {game}>
        <div class="side">
          <Settings {game} />
          <Hint {game} />
          <History {game} />
        </div>
      </Table>
    </main>
    <Footer><Install {host} /></Footer>
  </div>{/key}

<style>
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
      --play-columns: minmax(0, 1fr) clamp(11rem, 28%, 15rem);
      --largest-cell: 15vh;
      --row-gap: 2.4vh;
    }
  }
</style>
