<!-- @component News about a link or a review. It scrolls itself into view. With no text it is an empty alert, for the reason given in Alert.svelte. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bringIntoView } from './attention';
  import Text from './Text.svelte';

  interface Props {
    text: string;
    ondismiss: () => void;
    /** Draws the text, if it needs more than plain words. */
    words?: Snippet<[string]>;
    children?: Snippet;
  }

  let { text, ondismiss, words = plain, children }: Props = $props();

  const shown = $derived(text);
</script>

{#snippet plain(value: string)}<Text {value} />{/snippet}

<div class={text ? 'notice' : 'unseen'} {@attach (notice) => void (shown && bringIntoView(notice))}>
  <div class="stack">
    <p role="alert">{@render words(text)}</p>
    {@render children?.()}
  </div>
  {#if text}<button aria-label="Dismiss" onclick={ondismiss}>×</button>{/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: start;
    margin-bottom: 8px;
    padding: 0 0 0 12px;
    font-size: var(--note-size, 0.875rem);
    line-height: 1.35;
  }

  .stack {
    flex: 1;
    min-width: 0;
    margin: auto 0;
    padding: 7px 0;
  }

  button {
    width: 44px;
    min-height: 44px;
    border: 0;
    background: none;
    font-size: 22px;
    cursor: pointer;
  }
</style>
