<!-- @component A section that opens and closes. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { bringIntoView, isEmbedded } from './attention';

  interface Props {
    title: string;
    /** Opens it, at the start or later. It never closes it. */
    open?: boolean;
    /** Closes it, as it becomes true. */
    shut?: boolean;
    /** It stands inside another, and has no box of its own. */
    inner?: boolean;
    ontoggle?: (open: boolean) => void;
    children: Snippet;
  }

  let { title, open, shut, inner, ontoggle, children }: Props = $props();

  const startsOpen = untrack(() => open);
  const wanted = $derived(open);
  const unwanted = $derived(shut);
  let details = $state<HTMLDetailsElement>();

  const report = (): void => ontoggle?.(Boolean(details?.open));

  /** Where the section does not fit, its beginning wins. */
  function comeIntoView(): void {
    for (const part of [details, details?.firstElementChild]) bringIntoView(part);
  }

  /** A host's frame may be about to grow instead. */
  function onclick(): void {
    if (!details?.open && !isEmbedded())
      details?.addEventListener('toggle', comeIntoView, { once: true });
  }

  // It may have been opened while the page loaded.
  $effect(report);

  $effect(() => {
    if (wanted && details) details.open = true;
  });

  $effect(() => {
    if (unwanted && details) details.open = false;
  });
</script>

{#snippet inside()}
  <summary {onclick}>{title}</summary>
  <div>{@render children()}</div>
{/snippet}

<!-- Hydration would write any `open` back, so a section that starts closed has none. -->
{#if startsOpen}
  <details open class={{ inner }} ontoggle={report} bind:this={details}>{@render inside()}</details>
{:else}
  <details class={{ inner }} ontoggle={report} bind:this={details}>{@render inside()}</details>
{/if}

<style>
  details {
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    scroll-margin: 2px;
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 8px 14px;
    border-radius: inherit;
    font: 600 1rem / 1.5 var(--serif);
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary::after {
    content: '';
    flex: none;
    width: 0.5em;
    height: 0.5em;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    transform: translateY(-25%) rotate(45deg);
  }

  [open] > summary {
    padding-bottom: 2px;
  }

  [open] > summary::after {
    transform: translateY(25%) rotate(225deg);
  }

  div {
    padding: 0 14px 8px;
  }

  .inner {
    margin: 0 -14px -8px;
    border: 0;
  }

  .inner > summary {
    justify-content: start;
    padding-block: 6px 10px;
    color: var(--accent);
    font: inherit;
  }
</style>
