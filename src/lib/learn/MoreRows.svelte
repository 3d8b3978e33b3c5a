<!-- @component Says so while a row is out of sight, since a hidden row changes who should start. -->
<script lang="ts">
  import { rowSizes } from '$lib/nim/rules';
  import type { Scene } from '$lib/table/scene';
  import Text from '$lib/ui/Text.svelte';

  /** The marks are read only because they change the table's height. */
  let { scene, marks }: { scene: Scene; marks: unknown } = $props();

  let hidden = $state(false);

  const rows = $derived(rowSizes(scene.start).length);

  function check(): void {
    const last = document.querySelector(`[data-row="${rows - 1}"] .counters`);
    const controls = document.getElementById('controls')?.getBoundingClientRect();
    if (!last || !controls) return;
    const { bottom, right } = last.getBoundingClientRect();
    hidden =
      rows > 1 &&
      bottom > (controls.left < right ? Math.min(controls.top, innerHeight) : innerHeight) + 4;
  }

  $effect(() => {
    void [marks, scene.start];
    check();
  });
</script>

<svelte:window onscroll={check} onresize={check} />

{#if hidden}<p><Text value="↓ More below: there are {rows} rows" /></p>{/if}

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
