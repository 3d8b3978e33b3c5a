<!-- @component The simplest winning move, the xor now and after the selection, and how to find an xor. -->
<script lang="ts">
  import Splits from '$lib/binary/Splits.svelte';
  import Sums from '$lib/binary/Sums.svelte';
  import { howToXor, largestValue, workedSum } from '$lib/explain/balance';
  import { LONGEST_HINT, type Hint } from '$lib/explain/hint';
  import { countersLeft, play } from '$lib/nim/rules';
  import { rowValues } from '$lib/nim/strategy';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { Scene } from './scene';

  interface Props {
    scene: Scene;
    hint: Hint;
    ontoggle: (open: boolean) => void;
    /** Ends the words on how to find an xor. */
    link: Snippet;
    children?: Snippet;
  }

  let { scene, hint, ontoggle, link, children }: Props = $props();

  const { start, position, selection, personToMove } = $derived(scene);
  const tried = $derived(personToMove && selection ? play(position, selection) : undefined);
  const prompt = $derived.by(() => {
    if (hint.move) return 'Select counters: which take leaves 0?';
    return personToMove ? 'Select counters to try a take.' : '';
  });
  const after = $derived(`After your take: ${workedSum(tried ?? start)}`);
</script>

<Disclosure title="A little strategy hint" {ontoggle}>
  <!-- Every part keeps its room through a game, so that nothing below it moves. -->
  <div class="hint">
    <p class="reserved" data-longest={LONGEST_HINT}><Sums text={hint.words} /></p>
    {#if countersLeft(position) > 0}
      <div class="sums">
        <p class="reserved" data-longest="Now: {workedSum(start)}">
          <Sums text="Now: {workedSum(position)}" />
        </p>
        <p class={['reserved', { prompt: !tried }]} data-longest={after}>
          <Sums text={tried ? after : prompt} />
        </p>
      </div>
      <div class="how">
        <p><Text value={howToXor(start)} /> {@render link()}</p>
        <Splits
          numbers={rowValues(tried ?? position)}
          largest={largestValue(start)}
          row={tried ? selection?.row : hint.move?.row}
          total={tried ? 'after' : 'now'}
        />
      </div>
    {/if}
  </div>
  {@render children?.()}
</Disclosure>

<style>
  .hint {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    font-size: var(--hint-size);
    line-height: 1.35;
  }

  .sums {
    margin-inline: -6px;
    padding: 0.2em 6px;
    border-radius: 8px;
    background: var(--paper);
  }

  /* A sum is bold, and so is wider than plain words. */
  .sums p::before {
    font-weight: 700;
  }

  .prompt,
  .how p {
    color: var(--muted);
  }

  .how {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  .how p {
    flex: 1 1 9em;
  }

  .how :global(a) {
    white-space: nowrap;
  }
</style>
