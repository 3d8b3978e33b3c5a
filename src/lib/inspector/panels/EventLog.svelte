<!-- @component The log as a sequence diagram, oldest first. An arrow rewinds to its entry. It is one Tab stop; arrow keys move within. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Hop } from '../running/hops';
  import { LOG_LENGTH, type Entry, type Log } from '../running/log';
  import { timerIn } from '../running/sequence';
  import LogEntry from './LogEntry.svelte';

  interface Props extends Log {
    pressed?: Hop;
    /** Timers end by themselves. If not, it was a press of Step that ended one. */
    running: boolean;
    onpress: (entry: Entry, hop?: Hop) => void;
  }

  let { log, at, pressed, running, onpress }: Props = $props();

  let list: HTMLElement | undefined;
  let height = $state(0);

  function onkeydown(event: KeyboardEvent): void {
    const arrows = [...(list?.querySelectorAll('button') ?? [])];
    const here = arrows.findIndex((arrow) => arrow === event.target);
    const [later, earlier] = [here + 1, here - 1];
    const to = {
      ArrowDown: later,
      ArrowRight: later,
      ArrowUp: earlier,
      ArrowLeft: earlier,
      Home: 0,
      End: arrows.length - 1,
      Enter: here,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    // The page's own view may use the same keys.
    event.stopPropagation();
    event.preventDefault();
    arrows[to]?.focus({ preventScroll: true });
    arrows[to]?.click();
  }

  /** Where this component last scrolled to. Anywhere else, the reader has. */
  let placed = 0;
  /** The entry that the reader has scrolled to, and where it stood before the log changed. */
  let anchor: { row: HTMLElement; top: number } | undefined;
  let shown: { log: Log['log']; height: number } | undefined;

  $effect.pre(() => {
    // Only a timer leaves a scrolled log alone.
    const byTimer = running && log.at(-1)?.hops.some(timerIn);
    const grew = byTimer && log !== shown?.log && untrack(() => height) === shown?.height;
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = list ?? {};
    const away = Math.abs(scrollTop - placed) > 2 && scrollTop + clientHeight < scrollHeight - 2;
    const rows = grew && away ? [...(list?.querySelectorAll('li') ?? [])] : [];
    const row = rows.findLast(({ offsetTop }) => offsetTop <= scrollTop + 1);
    anchor = row && { row, top: row.offsetTop - scrollTop };
  });

  // Scrolls the list alone: scrollIntoView would move the page from under a finger.
  $effect(() => {
    const row = list?.querySelector<HTMLElement>(`[data-entry="${at}"]`);
    shown = { log, height };
    if (!list || !row || !height) return;
    if (anchor?.row.isConnected) list.scrollTop = anchor.row.offsetTop - anchor.top;
    else {
      const lowest = row.offsetTop + row.offsetHeight - height;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
      placed = list.scrollTop;
    }
    anchor = undefined;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (its arrows are the buttons) -->
<ol aria-labelledby="event-log" {onkeydown} bind:this={list} bind:offsetHeight={height}>
  {#each log as entry (entry)}
    {const chosen = $derived(entry.number === at)}
    <li class="entry" data-entry={entry.number} aria-current={chosen ? 'step' : undefined}>
      <LogEntry
        {entry}
        {chosen}
        pressed={chosen ? pressed : undefined}
        onpress={(hop) => onpress(entry, hop)}
      />
    </li>
  {/each}
</ol>
{#if log[0]?.number !== 1}<p class="aside">The latest {LOG_LENGTH} entries are kept.</p>{/if}

<style>
  ol {
    /* Not in cqw: the browser would then work out every entry's style again at each rewind. */
    --step: calc((100% - var(--first)) / var(--lanes));
    position: relative;
    flex: 1 1 var(--log-height, 0px);
    overflow: hidden auto;
    /* Safari lacks this, so the script does it for every browser. */
    overflow-anchor: none;
    scrollbar-width: thin;
    font: 0.6875rem / 1.2 var(--mono);
    list-style: none;
  }

  ol > li {
    contain: content;
    border-width: 1px 0 0;
    border-radius: 0;
    cursor: auto;
  }

  li:not([aria-current]) {
    border-color: var(--line);
    background: none;
  }

  p {
    padding: 0 10px;
  }
</style>
