<!-- @component What a review says, in the place of the turn label and its note. -->
<script lang="ts">
  import Sums from '$lib/binary/Sums.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { Story } from './review';

  interface Props {
    story?: Story;
    /** Keeps the last story's room once it has gone, so that Take stays under the finger. */
    keepsRoom?: boolean;
    ondismiss: () => void;
    onswap?: () => void;
    /** The turn label and its note. */
    children: Snippet;
  }

  let { story, keepsRoom, ondismiss, onswap, children }: Props = $props();

  let room = $state(0);

  function measure(box: HTMLElement): void {
    if (story) room = box.getBoundingClientRect().height;
  }
</script>

<div class={{ keepsRoom }} style:min-height={story ? undefined : `${room}px`} {@attach measure}>
  <Notice text={story?.text ?? ''} {ondismiss}>
    {#snippet words(text)}<Sums {text} />{/snippet}
    {#if story?.swap && onswap}
      <button class="button small primary" onclick={onswap}><Text value={story.swap} /></button>
    {/if}
  </Notice>
  <div class={{ unseen: story }}>{@render children()}</div>
</div>

<style>
  div:not(.keepsRoom, .unseen) {
    display: contents;
  }

  .keepsRoom {
    display: grid;
    align-content: center;
  }

  .keepsRoom > :global(.notice) {
    min-height: 4.25rem;
    margin: 0;
    text-align: left;
  }
</style>
