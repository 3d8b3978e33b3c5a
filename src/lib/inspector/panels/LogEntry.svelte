<!-- @component One entry's part of the sequence diagram. The chosen one also says what each machine did. -->
<script lang="ts">
  import { isRefused, START, type Hop } from '../running/hops';
  import type { Entry } from '../running/log';
  import { eventName, rowsOf, spoken, timerIn, whyRefused } from '../running/sequence';

  interface Props {
    entry: Entry;
    chosen: boolean;
    /** The arrow that was pressed, if it is one of these. */
    pressed?: Hop;
    onpress: (hop?: Hop) => void;
  }

  let { entry, chosen, pressed, onpress }: Props = $props();

  const rows = $derived(rowsOf(entry));
  const stop = $derived(chosen && (pressed ?? entry.hops[0]));
  const worked = $derived(
    entry.hops.filter((hop) => isRefused(hop) || hop.actions[0] || Object.keys(hop.guards)[0]),
  );
</script>

{#snippet lines(count: number, kind: string, first: number)}
  {#each { length: count + 1 }, lane (lane)}
    <i class={['lane', lane > first && kind]} style:--lane={lane - 1}></i>
  {/each}
{/snippet}

<span class="number">{entry.number}</span>
{#if entry.from}
  <button class="back" tabindex={chosen ? 0 : -1} onclick={() => onpress()}>
    ↩ Going on from entry {entry.from}
  </button>
{/if}
{#each rows as row (row)}
  {const { lanes, hop, from, to } = row}
  {#if hop}
    <button
      class={{
        pressed: hop === pressed,
        refused: isRefused(hop),
        timer: timerIn(hop),
        up: to < from,
      }}
      style:--left={Math.min(from, to)}
      style:--right={Math.max(from, to)}
      style:--lane={to}
      tabindex={hop === stop ? 0 : -1}
      aria-label={spoken(hop)}
      translate="no"
      onclick={() => onpress(hop)}
    >
      {@render lines(lanes, hop.type === START ? 'begins' : '', to)}
      <span class="arrow"><b>{eventName(hop)}{isRefused(hop) ? ' ✗' : ''}</b></span>
      {#if hop.to.length > 0}<span class="state"><span>{hop.to.join(', ')}</span></span>{/if}
    </button>
  {:else}
    <div class="end" role="img" aria-label="The child stops">
      {@render lines(lanes, 'ends', to)}
    </div>
  {/if}
{/each}
{#if chosen && (worked.length > 0 || entry.note)}
  <div class="work">
    {#each worked as hop (hop)}
      <p>
        <b translate="no">{hop.machine}</b>
        {#each Object.entries(hop.guards) as [name, held] (name)}
          <code translate="no">
            [{name}]<b class={{ held }} role="img" aria-label={`${held}`}>{held ? '✓' : '✗'}</b>
          </code><wbr />
        {/each}
        {#if hop.actions.length > 0}<code translate="no">/ {hop.actions.join(', ')}</code>{/if}
        {#if isRefused(hop)}{whyRefused(hop)}{/if}
      </p>
    {/each}
    {#if entry.note}<p>{entry.note}</p>{/if}
  </div>
{/if}

<style>
  .number {
    position: absolute;
    inset: 2px auto auto 3px;
    color: var(--muted);
  }

  button,
  .end {
    position: relative;
    display: block;
    width: 100%;
    padding: 0 0 0.45em;
    border: 0;
    background: none;
    outline-offset: -2px;
    text-align: left;
  }

  button {
    cursor: pointer;
  }

  .back {
    padding: 0.4em 0;
    text-align: center;
  }

  .end {
    height: 1.3em;
  }

  /* Where a lane stands. The visitor's is lane -1. */
  .lane,
  .state {
    --x: max(var(--first) / 2, var(--first) + (var(--lane) + 0.5) * var(--step));
  }

  .lane {
    position: absolute;
    inset: 0 auto 0 var(--x);
    border-left: 1px solid var(--edge);
    opacity: 0.6;
  }

  .begins {
    top: 1.5em;
  }

  .ends {
    bottom: 50%;
    opacity: 1;
  }

  .ends::after {
    content: '×';
    position: absolute;
    inset: 100% auto auto -0.5px;
    font: 1.5em / 1 var(--mono);
    translate: -50% -55%;
  }

  .arrow {
    --start: max(var(--first) / 2, var(--first) + (var(--left) + 0.5) * var(--step));
    position: relative;
    display: flex;
    justify-content: center;
    width: calc(var(--first) + (var(--right) + 0.5) * var(--step) - var(--start));
    margin-left: var(--start);
    padding-top: 0.2em;
    border-bottom: 1.5px solid;
    white-space: nowrap;
  }

  .arrow::after {
    content: '';
    position: absolute;
    inset: auto 0 -5px auto;
    width: 8px;
    height: 8.5px;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }

  .up .arrow::after {
    inset: auto auto -5px 0;
    scale: -1 1;
  }

  .timer .arrow {
    border-bottom-style: dashed;
  }

  .refused {
    color: var(--bad);
  }

  :is(.pressed, button:hover) .arrow {
    color: var(--picked);
  }

  .pressed b {
    text-decoration: underline;
  }

  /* Centred on its lane, as far as the edges allow: a spacer fills the longer side, and can shrink. */
  .state {
    position: relative;
    display: flex;
    margin: 0.45em 0 -0.25em;
  }

  .state::before {
    content: '';
    width: max(0px, 2 * var(--x) - 100%);
  }

  .state::after {
    content: '';
    width: max(0px, 100% - 2 * var(--x));
  }

  .state > span {
    flex: none;
    max-width: 100%;
    margin: auto;
    padding: 0 0.45em;
    border: 1px solid var(--accent);
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--amber) 45%, var(--paper));
  }

  .work {
    padding: 0.3em 0.6em 0.4em;
    border-top: 1px dotted var(--edge);
    font-family: var(--sans);
    overflow-wrap: anywhere;
  }

  code {
    margin-right: 0.3em;
    font-size: inherit;
  }

  [role='img'] {
    color: var(--bad);
  }

  [role='img'].held {
    color: var(--good);
  }
</style>
