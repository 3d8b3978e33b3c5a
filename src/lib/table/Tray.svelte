<!-- @component The surface that rows lie on, with the total beneath them. -->
<script lang="ts">
  import { countersLeft, type Position } from '$lib/nim/rules';
  import { plural } from '$lib/nim/words';
  import type { Snippet } from 'svelte';

  let { position, children }: { position: Position; children: Snippet } = $props();

  const total = $derived(countersLeft(position));
</script>

<div class="tray">
  {@render children()}
  {#key total}<p class="label">{plural(total, 'counter')} left</p>{/key}
</div>

<style>
  .tray {
    container: tray / inline-size;
    padding: 4px clamp(8px, 3%, 24px) 0;
    border: 1px solid transparent;
    border-radius: clamp(20px, 4vw, 30px);
    background: radial-gradient(90% 80% at 40% 10%, #ffffff14, transparent) var(--tray) padding-box;
    box-shadow:
      inset 0 2px 8px rgb(var(--shade) / 0.2),
      inset 0 0 0 1px rgb(var(--shade) / 0.06),
      0 1px 0 var(--glint);
    user-select: none;
    -webkit-user-select: none;
  }

  p {
    padding: var(--row-gap, 10px) 0;
    text-align: center;
  }
</style>
