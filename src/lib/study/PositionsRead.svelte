<!-- @component What was read from a teacher's text, numbered as the pupils will see it. -->
<script lang="ts">
  import type { Entry } from '$lib/input/positions';
  import { quote } from '$lib/input/reading';

  let { entries }: { entries: readonly Entry[] } = $props();

  const positions = $derived(entries.filter(({ value }) => value));
</script>

<p class="label" id="positions-read">Positions read</p>
<ol aria-labelledby="positions-read">
  <!-- Keyed by entry, for the reason given in Text.svelte. -->
  {#each entries as entry (entry)}
    <li>
      {#if entry.value}
        <span>{positions.indexOf(entry) + 1}.</span> <b>{entry.value.join('/')}</b>
      {:else}
        <p class="error">Line {entry.line}, {quote(entry.typed.trim())}: {entry.error}</p>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin-top: 2px;
    list-style: none;
    overflow-wrap: anywhere;
  }

  li {
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }

  span {
    display: inline-block;
    min-width: 1.7em;
    color: var(--muted);
  }
</style>
