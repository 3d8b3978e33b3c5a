<!-- @component The turn label and its note. -->
<script lang="ts">
  import { FIRST_NOTE } from '$lib/game/wording';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import Cairn from './Cairn.svelte';

  interface Props {
    headline: string;
    note: string;
    /** The note keeps room for these words. */
    longestNote?: string;
    /** Puts a small cairn before the headline. */
    won?: boolean;
    /** A link or a button that follows the note. */
    children?: Snippet;
  }

  let { headline, note, longestNote = FIRST_NOTE, won, children }: Props = $props();
</script>

<div class="status">
  <p class="headline reserved" data-longest="Computer’s turn">
    <span>
      {#if won}<span class="flourish"><Cairn /></span>{/if}<Text value={headline} />
    </span>
  </p>
  <div class={['note reserved', { alone: !headline }]} data-longest={longestNote}>
    <p><span id="note"><Text value={note} /></span> {@render children?.()}</p>
  </div>
</div>

<style>
  .headline {
    font: 600 var(--headline-size) / 1.25 var(--serif);
  }

  .flourish {
    margin-right: 0.4em;
    font-size: 0.55em;
    line-height: 0;
  }

  .alone {
    translate: 0 calc(var(--headline-size) * -0.6);
  }

  .note:not(.alone) {
    color: var(--note-colour, var(--muted));
  }

  .note {
    font-size: var(--note-size);
    line-height: 1.4;
    text-wrap: pretty;
  }
</style>
