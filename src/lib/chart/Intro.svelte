<!-- @component The page's opening words, or the tour in their place. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import type { Inspector } from './inspector.svelte';
  import { narrate } from './narrate';
  import { TOUR } from './tour';

  let { inspector }: { inspector: Inspector } = $props();

  const INTRO =
    'This is the real XState machine that runs this SvelteKit site. Make a move, or press a part to see its code.';

  const { snapshot, entry, before, send } = $derived(inspector);
  const { tourStep } = $derived(snapshot.context);
  const step = $derived(snapshot.matches('touring') ? TOUR[tourStep] : undefined);
  const label = $derived(
    tourStep < TOUR.length - 1 ? `Next (${tourStep + 1}/${TOUR.length})` : 'Done',
  );
</script>

<div class={{ step, playing: before && !step }}>
  <p class="words" role="status"><Text value={step?.say ?? INTRO} /></p>
  <p class="latest"><Text value={narrate(entry, before)} /></p>
  <span>
    <button class={['button small', { primary: step }]} onclick={() => send({ type: 'TOUR' })}>
      <Text value={step ? label : 'Tour'} />
    </button>
    {#if step}<button class="link" onclick={() => send({ type: 'LEAVE' })}>Leave</button>{/if}
  </span>
</div>

<style>
  div,
  span {
    display: flex;
    align-items: center;
    gap: 0 10px;
  }

  span {
    flex: none;
  }

  p {
    flex: 1;
    min-width: 0;
  }

  .step {
    font-weight: 600;
  }

  .latest {
    display: none;
  }

  /* With only one panel on show, this is also where the latest event is told. */
  @media not (min-width: 72em) {
    div {
      min-height: 5.2em;
      font-size: 0.8125rem;
      line-height: 1.3;
    }

    span {
      flex-direction: column;
    }

    .step .button {
      min-height: 30px;
      padding-inline: 8px;
    }

    .link {
      min-height: 24px;
    }

    .playing .words {
      display: none;
    }

    .playing .latest {
      display: block;
    }
  }
</style>
