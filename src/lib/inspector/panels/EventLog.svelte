<!-- @component Every event, newest first. Choosing one rewinds to just after it. It is one Tab stop; arrows move within. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LOG_LENGTH } from '../running/log';
  import LogRow from './LogRow.svelte';
  import type { InspectorProps } from '../machine';

  let { inspector, send }: InspectorProps = $props();

  const log = $derived(inspector.context.log);
  const at = $derived(inspector.context.at);
  const newest = $derived(log.at(-1)?.number ?? 0);

  let list = $state<HTMLElement>();
  let height = $state(0);

  const rowOf = (number: number): HTMLElement | null | undefined =>
    list?.querySelector(`[data-entry="${number}"]`);

  function rewind(number: number): void {
    const row = rowOf(number);
    if (!row) return;
    send({ type: 'REWIND', at: number });
    row.querySelector('button')?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const [later, earlier] = [at + 1, at - 1];
    const to = {
      ArrowUp: later,
      ArrowRight: later,
      ArrowDown: earlier,
      ArrowLeft: earlier,
      Home: newest,
      End: log[0]?.number,
      Enter: at,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    // The page's own view may use the same keys.
    event.stopPropagation();
    event.preventDefault();
    rewind(to);
  }

  /** The row that the reader has scrolled to, and where it was before new rows came. */
  let anchor: { row: HTMLElement; top: number } | undefined;

  $effect.pre(() => {
    void log;
    const scrolled = untrack(() => list)?.scrollTop ?? 0;
    const row =
      scrolled > 0 &&
      [...untrack(() => list?.querySelectorAll('li') ?? [])].find(
        ({ offsetTop }) => offsetTop >= scrolled,
      );
    anchor = row ? { row, top: row.offsetTop - scrolled } : undefined;
  });

  let shownLog: unknown;

  // Scrolls the list alone: scrollIntoView would move the page from under a finger.
  $effect(() => {
    const [row, grew] = [rowOf(at), log !== shownLog];
    shownLog = log;
    if (!list || !row || !height) return;
    if (!grew) {
      const lowest = row.offsetTop + row.offsetHeight - height;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
    } else if (anchor?.row.isConnected) list.scrollTop = anchor.row.offsetTop - anchor.top;
  });
</script>

<h2 class="label"><span id="event-log">Event log</span> · press to rewind</h2>
<!-- svelte-ignore a11y_no_noninteractive_element_interactions (its rows are the buttons) -->
<ol aria-labelledby="event-log" {onkeydown} bind:this={list} bind:offsetHeight={height}>
  {#each log.toReversed() as entry (entry)}
    <li data-entry={entry.number}>
      <LogRow {entry} chosen={entry.number === at} onclick={() => rewind(entry.number)} />
    </li>
  {/each}
</ol>
{#if newest > LOG_LENGTH}<p class="aside">The latest {LOG_LENGTH} entries are kept.</p>{/if}

<style>
  h2,
  p {
    padding: 6px 10px 2px;
  }

  ol {
    position: relative;
    flex: 1 1 0;
    overflow-y: auto;
    /* Safari lacks this, so the script does it for every browser. */
    overflow-anchor: none;
    list-style: none;
  }

  li {
    contain: content;
    border-top: 1px solid var(--line);
  }
</style>
