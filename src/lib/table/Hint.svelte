<!-- @component The simplest winning move in words, over the worked xor. -->
<script lang="ts">
  import Splits from '$lib/binary/Splits.svelte';
  import { LONGEST_HINT, type Hint } from '$lib/explain/hint';
  import { rowSizes, takeLimit } from '$lib/nim/rules';
  import { rowValues } from '$lib/nim/strategy';
  import { workedSum } from '$lib/explain/words';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { Scene } from './scene';

  interface Props {
    scene: Scene;
    hint: Hint;
    ontoggle: (open: boolean) => void;
    link: Snippet;
    children?: Snippet;
  }

  let { scene, hint, ontoggle, link, children }: Props = $props();

  const largest = $derived(Math.min(Math.max(...rowSizes(scene.start)), takeLimit(scene.start)));
</script>

<Disclosure title="A little strategy hint" {ontoggle}>
  <!-- The split keeps its room when it is hidden, so that the hint keeps its height. -->
  <div class="frame">
    <div class={['advice', { split: hint.splits }]} data-longest={LONGEST_HINT}>
      <p><Text value={hint.words} /></p>
      <div>
        <small aria-hidden="true">Rows as bundles</small>
        <Splits numbers={rowValues(scene.position)} {largest} row={hint.move?.row} />
      </div>
    </div>
  </div>
  <div class="foot">
    <p class="sum"><Text value={workedSum(scene.position)} /></p>
    {@render link()}
  </div>
  {@render children?.()}
</Disclosure>

<style>
  .frame {
    container-type: inline-size;
  }

  .advice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px 10px;
    font-size: 0.8125rem;
    line-height: 1.4;
  }

  .advice::before {
    content: attr(data-longest);
    grid-area: 1 / 1;
    visibility: hidden;
  }

  .advice > p {
    grid-area: 1 / 1;
  }

  .advice:not(.split) > div {
    visibility: hidden;
  }

  small {
    color: var(--muted);
    font-size: 0.75rem;
  }

  @container (min-width: 15rem) {
    .advice {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .advice > div {
      grid-area: 1 / 2;
    }

    .advice:not(.split) > p {
      grid-column: 1 / -1;
    }
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    margin-top: 4px;
    font-size: 0.875rem;
  }

  .sum {
    color: var(--muted);
    font-family: var(--mono);
  }
</style>
