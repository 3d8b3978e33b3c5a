<!-- @component Says so while a row is out of sight, since a hidden row changes who should start. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import { onMount } from 'svelte';

  let { rows }: { rows: number } = $props();

  let hidden = $state(false);
  let beside = $state(false);

  function check(): void {
    const last = document.querySelector(`[data-row="${rows - 1}"] .counters`);
    const controls = document.getElementById('controls')?.getBoundingClientRect();
    if (!last || !controls) return;
    const { bottom, right } = last.getBoundingClientRect();
    beside = controls.left >= right;
    hidden = rows > 1 && bottom > (beside ? innerHeight : Math.min(controls.top, innerHeight)) + 4;
  }

  onMount(() => {
    const sizes = new ResizeObserver(check);
    sizes.observe(document.body);
    return () => sizes.disconnect();
  });
</script>

<svelte:window onscroll={check} onresize={check} />

{#if hidden}<p class={['painted', { beside }]}>
    <Text value="↓ More below: there are {rows} rows" />
  </p>{/if}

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
    white-space: nowrap;
  }

  /* Where the controls stand beside the board, it is at the foot of the window. */
  .beside {
    position: fixed;
    inset: auto 40% 8px 0;
  }
</style>
