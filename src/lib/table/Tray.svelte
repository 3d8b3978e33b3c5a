<!-- @component The surface that rows lie on, with the total beneath them. -->
<script lang="ts">
  import { plural } from '$lib/explain/words';
  import { DELAYS } from '$lib/game/machine';
  import { countersLeft, rowSizes } from '$lib/nim/rules';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { Scene } from './scene';

  interface Props {
    scene: Scene;
    onclear?: () => void;
    onclickcapture?: (event: MouseEvent) => void;
    /** Lies over the rows, which fade out. */
    result?: Snippet;
    children: Snippet;
  }

  let { scene, onclear, onclickcapture, result, children }: Props = $props();

  const total = (count: number): string => `${plural(count, 'counter')} left`;

  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest('button')) onclear?.();
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (Escape does the same) -->
<div
  class={['tray', { over: result }]}
  data-dealing={scene.phase === 'restarting' || undefined}
  data-won={scene.won || undefined}
  data-crowded={countersLeft(scene.start) > 48 || undefined}
  style:--rows={rowSizes(scene.start).length}
  style:--lift="{DELAYS.lift}ms"
  style:--deal="{DELAYS.deal}ms"
  {onclick}
  {onclickcapture}
>
  {@render children()}
  <p class="label reserved" data-longest={total(countersLeft(scene.start))}>
    <Text value={total(countersLeft(scene.position))} />
  </p>
  {@render result?.()}
</div>

<style>
  .tray {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 4px var(--tray-padding) 0;
    border: 1px solid transparent;
    border-radius: clamp(20px, 4vw, 30px);
    background: radial-gradient(
        90% 80% at 40% 10%,
        color-mix(in srgb, var(--stone-light) 8%, transparent),
        transparent
      )
      var(--tray) padding-box;
    box-shadow:
      inset 0 2px 8px color-mix(in srgb, var(--shade) 20%, transparent),
      inset 0 0 0 1px color-mix(in srgb, var(--shade) 6%, transparent),
      0 1px 0 var(--glint);
    user-select: none;
    -webkit-user-select: none;
    print-color-adjust: exact;
  }

  /* A screen reader can still count them. */
  .over > :global(:not(:last-child)) {
    opacity: 0;
    pointer-events: none;
  }

  p {
    padding: min(var(--row-gap), 12px) 0;
    font-size: var(--total-size);
    text-align: center;
  }
</style>
