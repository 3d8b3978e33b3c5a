<!-- @component The log as a sequence diagram, oldest first. An arrow rewinds to its entry. It is one Tab stop; arrow keys move within. -->
<script lang="ts">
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

  /** The place that this component last scrolled to. If the list is elsewhere, the reader has scrolled it. */
  let placed = { top: 0, height: 0 };
  let readerIsAway = false;

  $effect.pre(() => {
    const { scrollTop = 0, scrollHeight = 0 } = list ?? {};
    const scrolled = Math.abs(scrollTop - placed.top) > 2 && scrollTop + height < scrollHeight - 2;
    // Only a timer leaves a scrolled log alone.
    const byTimer = Boolean(log.at(-1)?.hops.some(timerIn)) && running;
    readerIsAway = scrolled && byTimer && height === placed.height;
  });

  // Scrolls the list alone: scrollIntoView would move the page from under a finger.
  $effect(() => {
    const row = list?.querySelector<HTMLElement>(`[data-entry="${at}"]`);
    if (!list || !row || !height || readerIsAway) return;
    const lowest = row.offsetTop + row.offsetHeight - height;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
    placed = { top: list.scrollTop, height };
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
