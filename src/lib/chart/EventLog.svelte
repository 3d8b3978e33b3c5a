<!-- @component Every event, newest first, under its move's number. Choosing one rewinds to just after it. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import type { InspectorProps } from './view';
  import { groupOf } from './log';
  import { narrate } from './narrate';

  let { inspector, send }: InspectorProps = $props();

  const { log, at } = $derived(inspector.context);
  const groups = $derived(log.map(groupOf));

  let list: HTMLElement;
  let height = $state(0);

  // Scrolls the list alone: scrollIntoView would move the table from under a finger.
  $effect(() => {
    const item = list.children[log.length - 1 - at];
    if (!(item instanceof HTMLElement)) return;
    const lowest = item.offsetTop + item.offsetHeight - height;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), item.offsetTop);
  });
</script>

<div>
  <h2 class="label"><span id="event-log">Event log</span> · press to rewind</h2>
  <ol aria-labelledby="event-log" bind:this={list} bind:clientHeight={height}>
    {#each log.toReversed() as entry, age (entry)}
      {const index = $derived(log.length - 1 - age)}
      <li>
        {#if entry.before && groups[index] !== groups[index + 1]}
          <h3><Text value={groups[index]} /></h3>
        {/if}
        <button
          class={['entry', { ahead: index > at }]}
          aria-current={index === at ? 'step' : undefined}
          onclick={() => send({ type: 'REWIND', at: index })}
        >
          <Text value={narrate(entry)} />
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
  }

  h2 {
    padding: 6px 10px 2px;
  }

  h3 {
    padding: 2px 10px;
    background: var(--tray);
    font-size: 0.875rem;
  }

  ol {
    position: relative;
    overflow-y: auto;
    list-style: none;
  }

  button {
    width: 100%;
    padding: 6px 10px;
    outline-offset: -2px;
    font-size: 0.8125rem;
    line-height: 1.35;
    text-align: left;
  }

  .ahead {
    color: var(--muted);
    font-style: italic;
  }
</style>
