<script lang="ts">
  import { readWholeNumber } from '$lib/input/whole-number';
  import Field from '$lib/ui/Field.svelte';
  import { binaryNote } from './binary-note';
  import Lines from './Lines.svelte';
  import { LARGEST_NIMBER, nimProduct, productWorking } from './nimber';
  import ProductTable from './ProductTable.svelte';
  import type { Typed } from '$lib/links/theory';
  import Working from './Working.svelte';

  let { typed = $bindable() }: { typed: Typed } = $props();

  const first = $derived(readWholeNumber(typed.first, 0n, LARGEST_NIMBER));
  const second = $derived(readWholeNumber(typed.second, 0n, LARGEST_NIMBER));
  const pair = $derived(
    first.value !== undefined &&
      second.value !== undefined &&
      ([first.value, second.value] as const),
  );
</script>

<div class="cluster fields">
  <Field
    label="First number"
    inputmode="numeric"
    help={binaryNote([first.value ?? 0])}
    error={first.error}
    bind:value={typed.first}
  />
  <Field
    label="Second number"
    inputmode="numeric"
    help={binaryNote([second.value ?? 0])}
    error={second.error}
    bind:value={typed.second}
  />
</div>
<div class={{ answer: pair }}>
  <p class="label" id="nim-product">Nim-product</p>
  <div class="reserved" data-longest="0" role="status" aria-labelledby="nim-product">
    <Lines lines={pair ? [`${nimProduct(...pair)}`] : []} />
  </div>
</div>
<Working lines={pair ? productWorking(...pair) : []}>
  Split both numbers into powers of two, multiply every pair, and xor the results. Each power of two
  is a product of different Fermat powers: 2, 4, 16, 256 and so on. Different Fermat powers multiply
  as usual, and one times itself gives one and a half times itself.
</Working>
<ProductTable first={first.value} second={second.value} />

<style>
  [role='status'] {
    font: 600 1.25rem / 1.4 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
