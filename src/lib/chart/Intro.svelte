<!-- @component The page's opening words, or the tour in their place. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import type { InspectorProps } from './view';
  import { entryIn } from './log';
  import { narrate } from './narrate';
  import { TOUR } from './tour';

  let { inspector, send }: InspectorProps = $props();

  const INTRO =
    'This is the real XState machine that runs this SvelteKit site. Make a move, or press a part to see its code.';
  const LONGEST =
    'The lift timer ended. Computer took 1 from row 3. Neither [tableEmpty] nor [computerToMove] held. Now in selecting.idle.';

  const { tourStep } = $derived(inspector.context);
  const entry = $derived(entryIn(inspector.context));
  const step = $derived(inspector.matches('touring') ? TOUR[tourStep] : undefined);
  const label = $derived(
    tourStep < TOUR.length - 1 ? `Next (${tourStep + 1}/${TOUR.length})` : 'Done',
  );
</script>

<div class={{ step, playing: entry.event && !step }}>
  <p class="words reserved" data-longest={LONGEST} role="status">
    <Text value={step?.say ?? INTRO} />
  </p>
  <p class="latest reserved" data-longest={LONGEST}>
    <Text value={narrate(entry)} />
  </p>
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
      display: grid;
    }
  }
</style>
