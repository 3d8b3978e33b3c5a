<!-- @component What was read from a teacher's text, numbered as the pupils will see it. -->
<script lang="ts">
  import type { Entry } from '$lib/input/positions';
  import { quote } from '$lib/input/reading';

  let { entries, lines }: { entries: readonly Entry[]; lines: readonly string[] } = $props();

  const numberOf = (at: number): number =>
    entries.slice(0, at + 1).filter(({ rows }) => rows).length;
  const isPartly = (line: number): boolean => entries.some((one) => one.line === line && one.rows);
</script>

<p class="label" id="positions-read">Positions read</p>
<ol aria-labelledby="positions-read">
  <!-- Keyed by entry, for the reason given in Text.svelte. -->
  {#each entries as entry, at (entry)}
    {const { line, rows, problem, unread } = entry}
    {const typed = $derived(quote(lines[line - 1]?.trim() ?? ''))}
    <li>
      {#if rows}
        <span class="number">{numberOf(at)}.</span> <b>{rows.join('/')}</b>
        {#if unread}<span class="aside">Not read: {unread}</span>{/if}
        {#if problem}<p class="error">Line {line}: {problem}</p>{/if}
      {:else if problem}
        <p class="error">
          Line {line}, {typed}: {isPartly(line) ? 'a part is ' : ''}left out. {problem}
        </p>
      {:else}
        <p class="aside">Line {line}, {typed}: skipped, as it holds no position.</p>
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
    padding: 2px 0;
    border-top: 1px solid var(--line);
  }

  .number {
    display: inline-block;
    min-width: 1.7em;
    color: var(--muted);
  }
</style>
