<!-- @component The turn label and its note; at the end, the result in their place. -->
<script lang="ts">
  import { FIRST_NOTE } from '$lib/game/wording';
  import type { Snippet } from 'svelte';
  import Cairn from './Cairn.svelte';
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
        <Cairn />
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
    color: var(--note-colour, var(--muted));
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
</style>
