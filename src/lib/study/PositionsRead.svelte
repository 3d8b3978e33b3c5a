<!-- @component What was read from a teacher's text, numbered as the pupils will see it. -->
<script lang="ts">
  import { withLineUsed, withoutEntry, type Entry } from '$lib/input/positions';
  import { quote } from '$lib/input/reading';
  import { dropSecondPress } from '$lib/ui/double-press';

  interface Props {
    entries: readonly Entry[];
    lines: readonly string[];
    onedit: (text: string) => void;
  }

  let { entries, lines, onedit }: Props = $props();

  /** A pasted document must not become a list without end. */
  const MOST_SHOWN = 60;

  const positions = $derived(entries.filter(({ rows }) => rows));
  const shown = $derived(entries.filter(({ rows }, at) => rows || at < MOST_SHOWN));
  let list: HTMLElement;

  function edit(click: MouseEvent, text: string): void {
    dropSecondPress(click);
    // The pressed button is about to go, and focus would then go to Take.
    list.focus({ preventScroll: true });
    onedit(text);
  }
</script>

{#snippet button(label: string, what: string, text: () => string)}
  <button class="button quiet" aria-label="{label} {what}" onclick={(click) => edit(click, text())}>
    {label}
  </button>
{/snippet}

<p class="label" id="positions-read">Positions read</p>
<ol aria-labelledby="positions-read" tabindex="-1" bind:this={list}>
  <!-- Keyed by entry, for the reason given in Text.svelte. -->
  {#each shown as entry (entry)}
    {const { line, rows, problem, unread, leftOut } = entry}
    {const number = $derived(positions.indexOf(entry) + 1)}
    {const typed = $derived(`Line ${line}, ${quote(lines[line - 1]?.trim() ?? '')}`)}
    {const partly = $derived(positions.some((one) => one.line === line))}
    <li>
      {#if rows}
        <div>
          <span class="number">{number}.</span> <b>{rows.join('/')}</b>
          {#if unread}<span class="aside">Not read: {unread}</span>{/if}
          {#if problem}<p class="error">Line {line}: {problem}</p>{/if}
        </div>
        {@render button('Remove', `position ${number}`, () => withoutEntry(lines, entries, entry))}
      {:else if problem}
        <p class="error">{typed}: {partly ? 'a part is ' : ''}left out. {problem}</p>
      {:else if leftOut}
        <p class="aside">{typed}: left out.</p>
        {@render button('Use', `line ${line}`, () => withLineUsed(lines, entry))}
      {:else}
        <p class="aside">{typed}: not read, as it has no digits.</p>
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
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 2px 0;
    border-top: 1px solid var(--line);
  }

  .number {
    display: inline-block;
    min-width: 1.7em;
    color: var(--muted);
  }
</style>
