<!-- @component Says so while a row is out of sight, since a hidden row changes who should start. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import { onMount } from 'svelte';

  let { rows }: { rows: number } = $props();

  let hidden = $state(false);
  /** Its place in the window, where no controls lie over the rows. */
  let inset = $state<string>();

  function check(): void {
    const last = document.querySelector(`[data-row="${rows - 1}"] .counters`);
    const controls = document.getElementById('controls')?.getBoundingClientRect();
    const row = last?.parentElement?.getBoundingClientRect();
    hidden = false;
    if (!last || !row || !controls) return;
    const covers = controls.height > 0 && controls.left < row.right && controls.top < innerHeight;
    inset = covers ? undefined : `auto ${innerWidth - row.right}px 8px ${row.left}px`;
    hidden =
      rows > 1 && last.getBoundingClientRect().bottom > (covers ? controls.top : innerHeight) + 4;
  }

  // A new table may have the same height as the last one, so no observer would see it.
  $effect(check);

  onMount(() => {
    const sizes = new ResizeObserver(check);
    sizes.observe(document.body);
    return () => sizes.disconnect();
  });
</script>

<svelte:window onscroll={check} onresize={check} />

{#if hidden}
  <p class={['painted', { afloat: inset }]} style:inset>
    <Text value="↓ More below: there are {rows} rows" />
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 100%;
    width: fit-content;
    margin: auto;
    padding: 3px 12px;
    border-radius: 12px;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.875rem;
    font-weight: 600;
    pointer-events: none;
  }

  /* Where the page flows, the controls come after the last row, so no row can be missed. */
  .afloat {
    display: none;

    @media (--sideways), (--upright) and (not (--narrow)) {
      position: fixed;
      z-index: 2;
      display: block;
    }
  }
</style>
