<!-- @component One entry: a line for each event that a machine handled, and for the chosen entry its story. -->
<script lang="ts">
  import type { Entry } from '../running/log';
  import { eventName, isRefused, narrate } from './narrate';

  let { entry, chosen, onclick }: { entry: Entry; chosen: boolean; onclick: () => void } = $props();
</script>

<button
  class="entry"
  tabindex={chosen ? 0 : -1}
  aria-current={chosen ? 'step' : undefined}
  {onclick}
>
  <span class="number">{entry.number}</span>
  {#if entry.from}<span class="hop"><b>↩ From entry {entry.from}</b></span>{/if}
  {#each entry.hops as hop (hop)}
    {const { sender, machine, from, to, guards } = $derived(hop)}
    <span class="hop" translate="no">
      <span>
        {#if entry.hops.length > 1}<span class="who">
            {sender ? `${sender} → ` : ''}{machine}:
          </span>{/if}
        <b>{eventName(hop)}</b>
      </span>
      <span>
        {isRefused(hop)
          ? `refused in ${from}`
          : from && from !== to
            ? `${from} → ${to}`
            : `in ${to}`}
      </span>
      {#each Object.entries(guards) as [name, held] (name)}
        <span>
          [{name}]<b class={{ held }} role="img" aria-label={`${held}`}>{held ? '✓' : '✗'}</b>
        </span>
      {/each}
    </span>
  {/each}
  {#if entry.note}<span class="words">{entry.note}</span>{/if}
  {#if chosen}<span class="words story">{narrate(entry)}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    width: 100%;
    min-height: 28px;
    padding: 4px 6px 4px 34px;
    border-radius: 0;
    outline-offset: -2px;
    font: 0.75rem / 1.4 var(--mono);
    text-align: left;
  }

  .number {
    position: absolute;
    inset: 4px auto auto 0;
    width: 27px;
    color: var(--muted);
    text-align: right;
  }

  .hop {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1ch;
    padding-left: 2ch;
    overflow-wrap: anywhere;
  }

  .hop > :first-child {
    margin-left: -2ch;
  }

  .who {
    color: var(--accent);
  }

  [role='img'] {
    color: var(--bad);
  }

  [role='img'].held {
    color: var(--good);
  }

  .words {
    color: var(--muted);
    font-family: var(--sans);
  }

  .story {
    color: var(--ink);
  }
</style>
