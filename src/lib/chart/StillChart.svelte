<!-- @component A chart's file as a picture: large enough to read, or else whole. -->
<script lang="ts">
  import { dragToPan } from './drag';
  import { READABLE } from './drawing';

  let { id, width, height }: { id: string; width: number; height: number } = $props();

  let whole = $state(false);
  let room = $state(Infinity);

  // A chart's first state is near its middle, and its edges are mostly empty.
  function centre(pane: HTMLElement): void {
    void [whole, room];
    pane.scrollLeft = (pane.scrollWidth - pane.clientWidth) / 2;
  }
</script>

{#if width * READABLE > room}
  <p class="cluster">
    <button
      class="button small"
      aria-label="Whole chart of {id}"
      aria-pressed={whole}
      onclick={() => (whole = !whole)}
    >
      Whole chart
    </button>
  </p>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div
  role="group"
  aria-label="Drawing of {id}"
  tabindex="0"
  style:--least="{whole ? 0 : width * READABLE}px"
  bind:clientWidth={room}
  {@attach centre}
  {@attach dragToPan}
>
  <img
    src="./{id}-chart.svg"
    alt="State chart of {id}"
    {width}
    {height}
    loading="lazy"
    draggable="false"
  />
</div>

<style>
  div {
    overflow-x: auto;
  }

  img {
    display: block;
    max-width: max(100%, var(--least));
    height: auto;
    margin-inline: auto;
  }
</style>
