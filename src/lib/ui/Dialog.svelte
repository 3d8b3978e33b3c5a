<!-- @component A modal. It opens as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Text from './Text.svelte';

  interface Props {
    title: string;
    /** Fills the screen, for a whole page. */
    full?: boolean;
    /** Closed, it keeps its content. */
    open?: boolean;
    /** The label of the button that closes it. */
    dismiss?: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, full = false, open = true, dismiss = 'Close', onclose, children }: Props = $props();

  const titleId = $props.id();
  let dialog: HTMLDialogElement;

  // Unlike removing the element, closing it returns focus to whatever opened it.
  $effect(() => (open ? dialog.showModal() : dialog.close()));
</script>

<dialog class={{ full }} aria-labelledby={titleId} {onclose} bind:this={dialog}>
  <div class="bar">
    <h2 id={titleId}><Text value={title} /></h2>
    <button class="button" onclick={() => dialog.close()}>{dismiss}</button>
  </div>
  <div class="content">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(26rem, 100% - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--paper);
    color: var(--ink);
    font-size: 1rem;
    box-shadow: 0 20px 60px color-mix(in srgb, var(--shade) 40%, transparent);
  }

  dialog::backdrop {
    background: var(--backdrop);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 10px 10px 10px 20px;
    border-bottom: 1px solid var(--line);
  }

  @media (--upright) {
    dialog {
      scroll-padding-top: 4.5rem;
    }

    .bar {
      position: sticky;
      top: 0;
      background: inherit;
    }
  }

  .content {
    display: grid;
    gap: 12px;
    padding: 20px;
  }

  .full {
    width: min(var(--widest, 72rem), 100% - 12px);
    max-width: none;
    height: calc(100% - 12px - 2 * max(env(safe-area-inset-top), env(safe-area-inset-bottom)));
    max-height: none;
  }

  .full[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .full .bar {
    padding-block: 2px;
  }

  .full .content {
    padding: 0;
  }
</style>
