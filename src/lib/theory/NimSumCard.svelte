<script lang="ts">
  import Columns from '$lib/binary/Columns.svelte';
  import { readNumberList } from '$lib/input/number-list';
  import { positionOf } from '$lib/nim/rules';
  import { winningMoves, xor } from '$lib/nim/strategy';
  import Field from '$lib/ui/Field.svelte';
  import Text from '$lib/ui/Text.svelte';
  import { binaryNote } from './binary-note';
  import Lines from './Lines.svelte';
  import { studyLink } from './study-link';
  import type { Typed } from '$lib/links/theory';
  import Working from './Working.svelte';

  let { typed = $bindable() }: { typed: Typed } = $props();

  const { value: numbers = [], error } = $derived(
    readNumberList(typed.numbers, { noun: 'number', most: 20, smallest: 0, largest: 9_999_999 }),
  );
  const sum = $derived(xor(...numbers));
  const link = $derived(studyLink(numbers));

  const wins = $derived(
    winningMoves(positionOf(numbers)).map(
      ({ row, count }) =>
        `Take ${count} from row ${row + 1}, cutting the ${numbers[row]} to ${xor(numbers[row] ?? 0, sum)}.`,
    ),
  );
  const working = $derived(
    numbers.map(
      (size) =>
        `${size} ⊕ ${sum} = ${xor(size, sum)}, ${xor(size, sum) < size ? 'which is smaller: a winning move' : 'which is not smaller'}.`,
    ),
  );
</script>

<Field label="Numbers" help={binaryNote(numbers)} {error} bind:value={typed.numbers} />
<div class="cluster">
  {#each ['3 5 6', '1 2 4'] as preset (preset)}
    <button class="button small" onclick={() => (typed.numbers = preset)}>{preset}</button>
  {/each}
</div>
<div class={{ answer: !error, lost: !sum }} role="status" aria-label="Nim-sum">
  <Lines
    lines={error
      ? []
      : [`${numbers.join(' ⊕ ')} = ${sum}`, ...(sum ? wins : ['Lost for whoever moves.'])]}
  />
</div>
{#if !error}<Columns {numbers} />{/if}
{#if link}<p>
    <a href="{link}&balance"><Text value="Try {numbers.join(' ')} on the study table" /></a>
  </p>{/if}
<Working lines={working}>
  To make the nim-sum zero, replace one number by its xor with the nim-sum. That is a move only if
  the result is smaller.
</Working>
