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
    longestOffers?: readonly string[];
    won?: boolean;
    /** A finer flourish. */
    grand?: boolean;
    /** Links or buttons that stand under the note. */
    children?: Snippet;
  }

  let {
    headline,
    note,
    longestNote = FIRST_NOTE,
    longestOffers = [],
    won,
    grand,
    children,
  }: Props = $props();
</script>

<div>
  <p class="headline reserved" data-longest="Computer’s turn">
    {#if won}
      <span>
        <Cairn {grand} />
        <Text value={headline} />
      </span>
    {:else}
      <Text value={headline} />
    {/if}
  </p>
  <div class="note">
    <div class="room" aria-hidden="true">
      <p data-longest={longestNote}></p>
      <p class="offers">
        {#each longestOffers as offer (offer)}<span data-longest={offer}></span>{/each}
      </p>
    </div>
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    color: var(--note-colour, var(--muted));
    min-height: calc(var(--note-lines) * 1.4em);
    line-height: 1.4;
    font-size: var(--note-size);
  }

  .note > div {
    grid-area: 1 / 1;
  }

  .room {
    visibility: hidden;
  }

  .room [data-longest]::before {
    content: attr(data-longest);
  }

  .offers {
    font-size: 0.93em;
    font-weight: 600;
  }

  /* Side by side or wrapped, each is a whole target that overlaps no other. */
  .offers > :global(*) {
    display: inline-block;
    padding: 0;
    line-height: max(24px, 1.4em);
  }

  .offers > :global(:not(:last-child)) {
    margin-right: 0.7em;
  }
</style>
