<!-- @component A win's flourish: pebbles that stack themselves, as tall as the text around them. -->
<script lang="ts">
  import Pebble from './Pebble.svelte';

  /** Adds a rising sun behind the pebbles. */
  let { grand }: { grand?: boolean } = $props();
</script>

<span class={['cairn', { grand }]}>
  {#each [2, 1, 0] as row (row)}<span><Pebble {row} index={0} /></span>{/each}
</span>

<style>
  .cairn {
    position: relative;
    display: inline-block;
    width: 1.35em;
  }

  .cairn span {
    position: absolute;
    bottom: -0.6em;
    left: 0;
    width: 100%;
    scale: 1 0.56;
    animation: stack 320ms 100ms cubic-bezier(0.3, 1.4, 0.6, 1) backwards;
  }

  .cairn span:nth-child(2) {
    bottom: -0.2em;
    scale: 0.76 0.46;
    animation-delay: 260ms;
  }

  .cairn span:nth-child(3) {
    bottom: 0.13em;
    scale: 0.5 0.38;
    animation-delay: 420ms;
  }

  .grand {
    margin-inline: 0.35em;
  }

  .grand::before {
    content: '';
    position: absolute;
    inset: auto -0.35em -0.55em;
    height: 2.05em;
    background: repeating-conic-gradient(from -4deg, var(--amber) 0 8deg, transparent 0 30deg);
    clip-path: inset(0 0 30%);
    mask: radial-gradient(closest-side, transparent 58%, #000 62% 88%, transparent 92%);
    animation: shine 900ms 600ms ease-out backwards;
  }

  @keyframes shine {
    from {
      opacity: 0;
      scale: 0.3;
    }

    45% {
      opacity: 1;
      scale: 1.7;
    }
  }

  @keyframes stack {
    from {
      opacity: 0;
      translate: 0 -0.7em;
    }
  }
</style>
