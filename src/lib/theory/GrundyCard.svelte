<script lang="ts">
  import { readNumberList } from '$lib/input/number-list';
  import { listOf } from '$lib/explain/words';
  import Field from '$lib/ui/Field.svelte';
  import { binaryNote } from './binary-note';
  import { grundyTable, solve } from './grundy';
  import { grundyAnswer, grundyWorking, periodWords, SHOWN } from './grundy-words';
  import Lines from './Lines.svelte';
  import { studyLink } from './study-link';
  import type { Typed } from '$lib/links/theory';
  import Working from './Working.svelte';

  let { typed = $bindable() }: { typed: Typed } = $props();

  const reading = $derived(
    readNumberList(typed.takes, {
      noun: 'take',
      most: 100,
      smallest: 1,
      largest: 100,
      hyphenIsRange: true,
    }),
  );
  const takes = $derived([...new Set(reading.value)].sort((a, b) => a - b));
  const { value: heaps = [], error } = $derived(
    readNumberList(typed.heaps, {
      noun: 'heap',
      most: 50,
      smallest: 0,
      largest: 999,
      // A chain, such as 3-5-7, names three heaps.
      hyphenIsRange: !/[\p{Pd}−]\s*\p{Nd}+\s*[\p{Pd}−]/u.test(typed.heaps),
    }),
  );
  const period = $derived(periodWords(takes));
  const valid = $derived(!reading.error && !error);
  const link = $derived(takes.at(-1) === takes.length && studyLink(heaps, takes.length));
  const lost = $derived(valid && solve(takes, heaps).moves.length === 0);

  /** Only where the numbers are not the ones that were typed, as with a range. */
  const readAs = (text: string, numbers: number[]): string =>
    `${text.match(/\d+/g)}` === `${numbers}` ? '' : `Read as ${listOf(numbers)}.`;
</script>

<div class="cluster fields">
  <Field
    label="Allowed takes"
    help={readAs(typed.takes, [...new Set(reading.value)])}
    error={reading.error}
    bind:value={typed.takes}
  />
  <Field
    label="Heaps"
    help={binaryNote(heaps) ?? readAs(typed.heaps, heaps)}
    {error}
    bind:value={typed.heaps}
  />
</div>
<div class={{ answer: valid, lost }} role="status" aria-label="Winning move">
  <Lines lines={valid ? [...grundyAnswer(takes, heaps), period.repeat] : []} />
</div>
{#if link}<p><a href={link}>Play this game on the study table</a></p>{/if}
<p class="label" id="grundy-values">Grundy values</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="values" role="group" aria-labelledby="grundy-values" tabindex="0">
  <table class="ruled" aria-labelledby="grundy-values">
    <thead>
      <tr>
        <th scope="col">Heap size</th><th scope="col">Values reachable</th><th scope="col">
          Mex
        </th>
      </tr>
    </thead>
    <tbody>
      {#each reading.error ? [] : grundyTable(takes, SHOWN) as heap, size (heap)}
        <tr>
          <td>{size}</td><td>{heap.reachable.join(', ') || 'none'}</td><td>
            <b>{heap.value}</b>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="aside">
  <Lines
    lines={reading.error ? [] : [`The table scrolls down to heap ${SHOWN}. ${period.why}`.trim()]}
  />
</div>
<Working lines={valid ? grundyWorking(takes, heaps) : []}>
  Each heap’s value is the mex of the values that one take leads to. A move wins if it makes the xor
  of all the values zero.
</Working>

<style>
  .values {
    --line-height: 1.875rem;
    margin-top: 0;
  }

  /* The box holds a whole number of lines, and scrolls by whole lines, so none is cut. */
  @media screen and (--upright) {
    .values {
      height: calc(9 * var(--line-height));
      overflow-y: auto;
      scroll-padding-top: var(--line-height);
      scroll-snap-type: y mandatory;
    }

    th {
      position: sticky;
      top: 0;
      background: var(--card);
    }

    tbody tr {
      scroll-snap-align: start;
    }
  }

  @media (--cramped) {
    th {
      overflow-wrap: anywhere;
    }
  }

  table {
    border-collapse: separate;
    border-spacing: 0;
  }

  .ruled :is(th, td) {
    padding-block: 0;
    line-height: calc(var(--line-height) - 1px);
    vertical-align: top;
  }
</style>
