<!-- @component A result as a picture: pebbles that stack themselves, or lie fallen. It is 1.7em tall. -->
<script lang="ts">
  import type { Ending } from '$lib/game/ending';
  import Pebble from './Pebble.svelte';

  let { kind = 'win' }: { kind?: Ending['kind'] } = $props();

  /** Each pebble's row colour, then its width and the place of its middle, in em. */
  const STONES: Record<Ending['kind'], [row: number, width: number, x: number, y: number][]> = {
    win: [
      [2, 1.8, 0, 0.36],
      [1, 1.35, -0.04, 0.9],
      [0, 0.9, 0.04, 1.3],
    ],
    'best-win': [
      [2, 1.5, 0, 0.3],
      [1, 1.2, -0.03, 0.76],
      [2, 0.92, 0.03, 1.11],
      [1, 0.68, -0.02, 1.38],
      [0, 0.46, 0.01, 1.57],
    ],
    loss: [
      [1, 1.2, 1.05, 0.36],
      [2, 1.6, -0.1, 0.34],
      [0, 0.85, -1.15, 0.2],
    ],
  };
</script>

<span class="cairn {kind}">
  {#each STONES[kind] as [row, width, x, y], index (index)}
    <span style="--width:{width}em;--x:{x}em;--y:{y}em;--index:{index}">
      <Pebble {row} index={index + 1} />
    </span>
  {/each}
</span>

<style>
  .cairn {
    position: relative;
    display: inline-block;
    width: 1.7em;
    height: 1.7em;
    pointer-events: none;
  }

  .loss {
    height: 0.8em;
  }

  .cairn span {
    position: absolute;
    bottom: calc(var(--y) - var(--width) / 2);
    left: calc(50% + var(--x) - var(--width) / 2);
    width: var(--width);
    scale: 1 0.56;
    animation: stack 320ms calc(120ms + var(--index) * 140ms) cubic-bezier(0.3, 1.4, 0.6, 1)
      backwards;
  }

  /* A rising sun: its rays, then its disc. */
  .best-win::before,
  .best-win::after {
    content: '';
    position: absolute;
    z-index: -1;
    border-radius: 50%;
    animation: rise 900ms 700ms ease-out backwards;
  }

  .best-win::before {
    inset: -0.75em -0.9em -1.05em;
    background: repeating-conic-gradient(from -3deg, var(--amber) 0 6deg, transparent 0 18deg);
    mask:
      radial-gradient(closest-side, transparent 54%, black 56%, transparent) intersect,
      linear-gradient(black 50%, transparent 70%);
  }

  .best-win::after {
    inset: 0.15em 0 -0.15em;
    background: linear-gradient(var(--amber), transparent 90%);
  }

  .best-win {
    isolation: isolate;
  }

  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }

  @keyframes stack {
    from {
      opacity: 0;
      translate: 0 -0.7em;
    }
  }
</style>
