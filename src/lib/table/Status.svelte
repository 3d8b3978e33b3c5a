<!-- @component The turn label and its note; at the end, the result in their place. -->
<script lang="ts">
  import { FIRST_NOTE } from '$lib/game/wording';
  import type { Snippet } from 'svelte';
  import Pebble from './Pebble.svelte';
  import Text from '$lib/ui/Text.svelte';

  interface Props {
    headline: string;
    note: string;
    /** The note keeps room for these words. */
    longestNote?: string;
    won?: boolean;
    /** Links or buttons that stand under the note. */
    children?: Snippet;
  }

  let { headline, note, longestNote = FIRST_NOTE, won, children }: Props = $props();
</script>

<div>
  <p class="headline reserved" data-longest="Computer’s turn">
    {#if won}
      <span>
        <span class="cairn">
          {#each [2, 1, 0] as row (row)}<span><Pebble {row} index={0} /></span>{/each}
        </span>
        <Text value={headline} />
      </span>
    {:else}
      <Text value={headline} />
    {/if}
  </p>
  <div class="note reserved" data-longest={longestNote}>
    <div>
      <p id="note"><Text value={note} /></p>
      {#if children}<p class="offers">{@render children()}</p>{/if}
    </div>
  </div>
</div>

<style>
  .headline {
    font: 600 var(--headline-size) / 1.25 var(--serif);
  }

  .note {
    color: var(--muted);
    min-height: calc(var(--note-lines) * 1.4em);
    line-height: 1.4;
    font-size: var(--note-size);
  }

  .offers {
    font-weight: 600;
  }

  .offers > :global(:is(a, button)) {
    display: inline-block;
    margin: -8px 0;
    padding: 8px 0;
  }

  .offers > :global(* + :is(a, button)) {
    margin-left: 1em;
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
