<!-- @component A row's name and count around its counters. -->
<script lang="ts">
  import { plural } from '$lib/explain/words';
  import type { Snippet } from 'svelte';
  import Text from '$lib/ui/Text.svelte';

  interface Props {
    row: number;
    size: number;
    covered: boolean;
    children: Snippet;
  }

  let { row, size, covered, children }: Props = $props();
</script>

<div class="row" role="group" aria-label="Row {row + 1}, {plural(size, 'counter')}" data-row={row}>
  <span class="label">Row {row + 1}</span>
  <span class="count"><Text value={size} /></span>
  <div class={['counters', { covered, painted: covered }]}>{@render children()}</div>
</div>

<style>
  .row {
    display: grid;
    flex: auto;
    grid-template: var(--row-areas);
    align-content: center;
    align-items: center;
    padding: calc(var(--row-gap) * 0.7) 0 var(--row-gap);
    border-bottom: 1px solid color-mix(in srgb, var(--shade) 14%, transparent);
    box-shadow: 0 1px 0 var(--glint);
  }

  :global([data-crowded]) .row {
    content-visibility: auto;
    contain-intrinsic-height: auto 8rem;
  }

  .label {
    grid-area: name;
    justify-self: start;
    padding-inline: var(--label-padding);
    font-size: var(--label-size);
    white-space: nowrap;
  }

  .count {
    grid-area: count;
    justify-self: end;
    padding-inline: var(--label-padding);
    font: 600 var(--count-size) / var(--count-leading) var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }

  .counters {
    grid-area: counters;
    position: relative;
    justify-self: center;
    /* A layer of its own: a rising pebble then repaints neither the tray nor the other rows. */
    will-change: transform;
  }

  .covered::after {
    content: '';
    position: absolute;
    inset: -1px -2px;
    border: 1px solid var(--edge);
    border-radius: 12px;
    opacity: 0.75;
    background: repeating-linear-gradient(135deg, var(--line) 0 2px, var(--tray) 2px 9px);
  }
</style>
