<!-- @component The turn label and its note; at the end, the result in their place. -->
<script lang="ts">
  import Pebble from './Pebble.svelte';

  interface Props {
    headline: string;
    note: string;
    noteId: string;
    won: boolean;
  }

  let { headline, note, noteId, won }: Props = $props();
</script>

<!-- Centred text is keyed here and elsewhere: changed in place, it would be a layout shift. -->
<div class="status">
  {#key headline}
    <p class="headline">
      {#if won}
        <span class="cairn">
          {#each [2, 1, 0] as row (row)}<span><Pebble {row} index={0} /></span>{/each}
        </span>
      {/if}
      {headline}
    </p>
  {/key}
  {#key note}<p class="note" id={noteId}>{note}</p>{/key}
</div>

<style>
  .headline {
    font: 600 var(--headline-size, 1.5rem) / 1.25 var(--serif);
  }

  .note {
    color: var(--muted);
    font-size: 0.9375rem;
  }

  /* A win stacks three pebbles beside the result. */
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

  @keyframes stack {
    from {
      opacity: 0;
      translate: 0 -0.7em;
    }
  }
</style>
