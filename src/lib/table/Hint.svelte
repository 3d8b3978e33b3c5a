<!-- @component The simplest winning move in words, over the worked xor. -->
<script lang="ts">
  import { LONGEST_HINT, type Hint } from '$lib/explain/hint';
  import type { Position } from '$lib/nim/rules';
  import { workedSum } from '$lib/explain/words';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    position: Position;
    hint: Hint;
    ontoggle: (open: boolean) => void;
    link: Snippet;
    children?: Snippet;
  }

  let { position, hint, ontoggle, link, children }: Props = $props();
</script>

<Disclosure title="A little strategy hint" {ontoggle}>
  <p class="advice reserved" data-longest={LONGEST_HINT}><Text value={hint.words} /></p>
  <div class="foot">
    <p class="sum"><Text value={workedSum(position)} /></p>
    {@render link()}
  </div>
  {@render children?.()}
</Disclosure>

<style>
  .advice {
    font-size: 0.875rem;
    line-height: 1.4;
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
