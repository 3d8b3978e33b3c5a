<!-- @component The steps behind an answer, folded away until asked for. -->
<script lang="ts">
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import type { Snippet } from 'svelte';
  import Lines from './Lines.svelte';

  /** The children explain the method. */
  let { lines, children }: { lines: string[]; children: Snippet } = $props();
</script>

<Disclosure title="Show the working">
  <div class="stack">
    <div class="aside">{@render children()}</div>
    <Lines {lines} />
  </div>
</Disclosure>

<style>
  .stack {
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
</style>
