<!-- @component Says so while a row is out of sight, since a hidden row changes who should start. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import { onMount } from 'svelte';

  let { rows }: { rows: number } = $props();

  let hidden = $state(false);

  function check(): void {
    const last = document.querySelector(`[data-row="${rows - 1}"] .counters`);
    const controls = document.getElementById('controls')?.getBoundingClientRect();
    if (!last || !controls) return;
    const { bottom, right } = last.getBoundingClientRect();
    hidden =
      rows > 1 &&
      bottom > (controls.left < right ? Math.min(controls.top, innerHeight) : innerHeight) + 4;
  }

  onMount(() => {
    const sizes = new ResizeObserver(check);
    sizes.observe(document.body);
    return () => sizes.disconnect();
  });
</script>

<svelte:window onscroll={check} onresize={check} />

{#if hidden}<p class="painted"><Text value="↓ More below: there are {rows} rows" /></p>{/if}

<style>
  p {
    position: absolute;
    inset: var(--more-rows-inset);
    width: fit-content;
    margin: auto;
    padding: 3px 12px;
    border-radius: 12px;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.875rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
