<!-- @component The simplest winning move, and how it is found, beside a picture of the xor. -->
<script lang="ts">
  import Splits from '$lib/binary/Splits.svelte';
  import Sums from '$lib/binary/Sums.svelte';
  import { howToXor, largestValue, workedSum } from '$lib/explain/balance';
  import type { Hint } from '$lib/explain/hint';
  import { play } from '$lib/nim/rules';
  import { rowValues } from '$lib/nim/strategy';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { Scene } from './scene';

  interface Props {
    scene: Scene;
    hint: Hint;
    ontoggle: (open: boolean) => void;
    /** Stands beside the first line. */
    link: Snippet;
    children?: Snippet;
  }

  let { scene, hint, ontoggle, link, children }: Props = $props();

  const LONGEST_REASONS =
    '2. Choose a row that holds the biggest part left: row 3.\n3. The other rows make 1 xor 3 = 2, so keep 2. That leaves 1-2-3 (1\u00a0xor\u00a03\u00a0xor\u00a02\u00a0=\u00a00), so you can make equal rows after any move.';

  const { start, position, selection, personToMove } = $derived(scene);
  const tried = $derived(personToMove && selection ? play(position, selection) : undefined);
  const after = $derived(`After your take: ${workedSum(tried ?? start)}`);
  const number = (step: number): string => (hint.reasons.length > 1 ? `${step}. ` : '');
</script>

<Disclosure title="A little strategy hint" {ontoggle}>
  <!-- Every part keeps its room through a game, so that nothing below it moves. -->
  <div class="hint">
    <div class="lead">
      <b class="reserved" data-longest="Balanced: no move wins."><Text value={hint.lead} /></b>
      <span>{@render link()}</span>
    </div>
    <div class="how">
      <p class="reserved" data-longest="1. {howToXor(start)}: {workedSum(start)}.">
        <Sums text="{number(1)}{howToXor(start)}: {workedSum(position)}." />
      </p>
      <Splits
        numbers={rowValues(tried ?? position)}
        largest={largestValue(start)}
        row={tried ? selection?.row : hint.move?.row}
        total={tried ? 'after' : 'now'}
      />
    </div>
    <div class="reserved reasons" data-longest={LONGEST_REASONS}>
      <div>
        {#each hint.reasons as reason, at (at)}<p><Sums text={number(at + 2) + reason} /></p>{/each}
      </div>
    </div>
    <p class={['reserved after', { tried }]} data-longest={after}>
      <Sums text={tried ? after : scene.canSelect ? 'Select counters to try a take.' : ''} />
    </p>
  </div>
  {@render children?.()}
</Disclosure>

<style>
  .hint {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    font-size: var(--hint-size);
    line-height: 1.3;
  }

  .lead,
  .how {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.5em;
  }

  .how p {
    flex: 1 1 10em;
  }

  .reasons::before {
    white-space: pre-line;
  }

  /* A sum is bold, and so is wider than plain words. */
  :is(.how p, .reasons, .after)::before {
    letter-spacing: 0.02em;
  }

  .after {
    color: var(--muted);
  }

  .tried {
    color: var(--accent);
  }
</style>
