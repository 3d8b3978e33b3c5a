<script lang="ts">
  import Splits from '$lib/binary/Splits.svelte';
  import Sums from '$lib/binary/Sums.svelte';
  import Shapes from '$lib/learn/screens/Shapes.svelte';
  import { positionOf } from '$lib/nim/rules';
  import Picture from '$lib/table/Picture.svelte';
  import Head from '$lib/shell/Head.svelte';
  import '$lib/ui/panels.css';
  import Prose from '$lib/ui/Prose.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Head description="The rules of Nim, how to move, how to win, and help with problems." />

<div class="guide">
  <nav class="not-printed" aria-label="Contents">
    {#each data.contents as { id, title } (id)}<a href="#{id}">{title}</a>{/each}
  </nav>
  <article>
    {#each data.blocks as block (block)}
      {#if 'html' in block}
        <Prose html={block.html} />
      {:else if block.drawn === 'shapes'}
        <Shapes />
      {:else}
        {#each block.figures as { position, move, caption } (caption)}
          <figure class={block.drawn}>
            {#if block.drawn === 'split'}
              <Splits numbers={position} full />
            {:else}
              <Picture position={positionOf(position)} {move} />
            {/if}
            <figcaption class="aside"><Sums text={caption} /></figcaption>
          </figure>
        {/each}
      {/if}
    {/each}
  </article>
</div>

<style>
  .guide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px 56px;
    margin-top: 4px;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.25rem, 100%), 1fr));
    gap: 6px;
  }

  a {
    display: grid;
    align-content: center;
    padding: 11px 12px;
    border-radius: 12px;
    background: var(--tray);
    font-size: 0.875rem;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  article {
    max-width: 41rem;
  }

  article > :global(* + *) {
    margin-top: 0.6em;
  }

  article :global(h2) {
    font-size: 1.375rem;
    break-after: avoid;
  }

  article :global([id]) {
    scroll-margin-top: 20px;
  }

  article > :global(* + h2) {
    margin-top: 1.4em;
  }

  article :global(:is(ol, ul):not([aria-label])) {
    padding-left: 1.4em;
  }

  article :global(:not([aria-label]) > li + li) {
    margin-top: 0.4em;
  }

  article :global(.way-back a) {
    padding-block: 12px;
    color: var(--muted);
    font-size: 0.875rem;
  }

  figure {
    display: grid;
    grid-template-columns: minmax(0, 15rem) minmax(40%, 1fr);
    align-items: center;
    gap: 14px;
    break-inside: avoid;
  }

  .split {
    display: flex;
    flex-wrap: wrap;
    padding: 12px;
    font-size: min(1rem, 6vw);
    border-radius: 14px;
    background: var(--card);
  }

  .split figcaption {
    flex: 1 1 12rem;
  }

  @media (--broad) and (--upright) {
    .guide {
      grid-template-columns: 16rem minmax(0, 41rem);
      justify-content: center;
      margin-top: 16px;
    }

    nav {
      position: sticky;
      top: 24px;
      grid-template-columns: none;
    }

    a {
      padding: 2px 0;
      background: none;
    }
  }

  @media print {
    .guide {
      display: block;
    }
  }
</style>
