<!-- @component The simplest winning move and its reason, with the working one press away. -->
<script lang="ts">
  import Sums from '$lib/binary/Sums.svelte';
  import { workedSum } from '$lib/explain/balance';
  import type { Hint } from '$lib/explain/hint';
  import { play } from '$lib/nim/rules';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { Scene } from './scene';
  import Working from './Working.svelte';

  interface Props {
    scene: Scene;
    hint: Hint;
    ontoggle: (open: boolean) => void;
    /** Stands beside the first line. */
    link: Snippet;
    children?: Snippet;
  }

  let { scene, hint, ontoggle, link, children }: Props = $props();

  let workingOpen = $state(false);

  const { start, position, selection, personToMove } = $derived(scene);
  const tried = $derived(personToMove && selection ? play(position, selection) : undefined);
  // No-break spaces keep a sum on one line here, as Sums does.
  const sum = $derived(workedSum(start).replace(/ (xor|=) /g, '\u00a0$1\u00a0'));
</script>

<Disclosure title="A little strategy hint" {ontoggle}>
  <!-- Every part keeps its room through a game, so that nothing below it moves. -->
  <div class="lead">
    <b class="reserved" data-longest="Balanced: no move wins."><Text value={hint.lead} /></b>
    <span>{@render link()}</span>
  </div>
  {#if hint.reason}
    <div
      class="reserved lines"
      data-longest={`Now: ${sum}.\nThat move leaves 1/2/3, so you can make equal rows after any move: ${sum}.\nAfter your take: ${sum}.`}
    >
      <div>
        <p><Sums text="Now: {workedSum(position)}." /></p>
        <p><Sums text={hint.reason} /></p>
        {#if tried}<p class="tried"><Sums text="After your take: {workedSum(tried)}." /></p>{/if}
      </div>
    </div>
    <div>
      <Disclosure
        title="Show the working"
        inner
        open={workingOpen}
        ontoggle={(open) => (workingOpen = open)}
      >
        {#if workingOpen}<Working {position} move={hint.move} />{/if}
      </Disclosure>
    </div>
  {/if}
  {@render children?.()}
</Disclosure>

<style>
  div {
    font-size: var(--hint-size);
    line-height: 1.35;
  }

  .lead {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5em;
  }

  .lead span {
    font-size: 0.875em;
  }

  .lines::before {
    white-space: pre-line;
  }

  .lines :global(.sum) {
    font-weight: inherit;
  }

  .tried {
    color: var(--accent);
  }
</style>
