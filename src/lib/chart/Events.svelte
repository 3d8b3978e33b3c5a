<!-- @component A button for each event, so that a refused one can be tried too. -->
<script lang="ts">
  import { sampleEvents, type InspectorProps } from './view';

  let { inspector, send }: InspectorProps = $props();
</script>

<div role="group" aria-labelledby="send">
  <h2 class="label" id="send">Send an event</h2>
  <p translate="no">
    {#each sampleEvents(inspector) as { event, accepted } (event.type)}
      <button
        class={{ accepted }}
        aria-label="Send {event.type}{accepted ? '' : ', which would be refused'}"
        onclick={() => send({ type: 'SEND', event })}
      >
        {event.type}
      </button>
    {/each}
  </p>
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 4px;
  }

  button {
    min-height: 36px;
    padding: 0 10px;
    border: 1px dashed var(--edge);
    border-radius: 8px;
    background: none;
    color: var(--muted);
    font: 0.8125rem var(--mono);
    cursor: pointer;
  }

  .accepted {
    border: 1px solid var(--good);
    background: var(--good-wash);
    color: var(--ink);
    font-weight: 700;
  }
</style>
