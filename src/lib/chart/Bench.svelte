<!-- @component The chart, the table and what can be inspected, laid out to share one screen. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import './bench.css';
  import Code from './Code.svelte';
  import Context from './Context.svelte';
  import type { Drawing } from './drawing';
  import InspectedTable from './InspectedTable.svelte';
  import type { Inspector } from './inspector.svelte';
  import LiveChart from './LiveChart.svelte';
  import { narrate } from './narrate';
  import { partOf } from './part';
  import type { Source } from './source.server';

  let { inspector, drawing, source }: { inspector: Inspector; drawing: Drawing; source: Source } =
    $props();

  let whole = $state(false);
  /** The part that was pressed. It reads the entry only to be cleared by the next event. */
  let chosen = $derived<string | undefined>(void inspector.entry);

  const part = $derived(partOf(chosen ?? inspector.active.at(-1) ?? '', drawing, source));
</script>

<div class="bench">
  <figure class={{ whole, chosen }}>
    <div class="bench-bar">
      <p>Press a part for its XState code.</p>
      <button class="link" aria-pressed={whole} onclick={() => (whole = !whole)}>
        Whole chart
      </button>
    </div>
    <LiveChart {drawing} {inspector} {whole} bind:chosen />
    <figcaption>
      <p class="meaning">
        <strong><Text value={part.name} /></strong>
        <Text value={part.meaning} />
      </p>
      <p class="latest"><Text value={narrate(inspector.entry, inspector.before)} /></p>
    </figcaption>
  </figure>

  <InspectedTable {inspector} />

  <div class="bench-facts">
    <div role="group" aria-labelledby="send">
      <h2 class="label" id="send">Send an event</h2>
      <div class="bench-events" translate="no">
        {#each inspector.events as { event, accepted } (event.type)}
          <button
            class={{ accepted }}
            aria-label="Send {event.type}{accepted ? '' : ', which would be refused'}"
            onclick={() => inspector.sendToGame(event)}
          >
            {event.type}
          </button>
        {/each}
      </div>
    </div>
    <Context {inspector} />
    <section aria-label="Source">
      <h2 class="label">Source · <Text value="machine.ts, line {part.line}" /></h2>
      <p class="aside"><Text value="{part.name}: {part.meaning}" /></p>
      <Code html={part.html} />
    </section>
  </div>
</div>
