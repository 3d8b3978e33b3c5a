<!-- @component A button for each event, so that a refused one can be tried too. -->
<script lang="ts">
  import type { AnyEventObject } from 'xstate';
  import type { Offer } from '../running/marks';

  let { offers, send }: { offers: Offer[]; send: (event: AnyEventObject) => void } = $props();
</script>

<h2><span class="label">Send an event</span></h2>
<p translate="no">
  {#each offers as { name, event, accepted, green } (name)}
    <button
      class={{ accepted, green }}
      aria-label="Send {name}{accepted ? '' : ', which would be refused'}"
      onclick={() => send(event)}
    >
      {name}
    </button>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  button {
    min-height: 30px;
    padding: 0 8px;
    border: 1px dashed var(--edge);
    border-radius: 8px;
    background: none;
    color: var(--muted);
    font: 0.75rem var(--mono);
    cursor: pointer;
  }

  .accepted {
    border-style: solid;
    color: var(--ink);
    font-weight: 700;
  }

  .green {
    border-color: var(--good);
    background: var(--good-wash);
  }
</style>
