<!-- @component Asks which columns of a pasted table are rows. -->
<script lang="ts">
  import type { Column } from '$lib/input/columns';
  import { quote } from '$lib/input/reading';
  import Tick from '$lib/ui/Tick.svelte';

  let { columns, onchoose }: { columns: Column[]; onchoose: (chosen: boolean[]) => void } =
    $props();

  let chosen = $derived(columns.map(({ likely }) => likely));
</script>

<fieldset>
  <legend class="label">Which columns are rows?</legend>
  {#each columns as column, at (column)}
    <Tick
      label="{column.heading || `Column ${at + 1}`}: {quote(column.cells.join(', '))}"
      bind:checked={() => Boolean(chosen[at]), (on) => (chosen = chosen.with(at, on))}
    />
  {/each}
  <button
    class="button small"
    aria-disabled={!chosen.includes(true)}
    onclick={() => chosen.includes(true) && onchoose(chosen)}
  >
    Use these columns
  </button>
</fieldset>

<style>
  fieldset {
    display: grid;
    border: 0;
    overflow-wrap: anywhere;
  }
</style>
