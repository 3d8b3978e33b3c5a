<!-- @component The half of the proof that applies to a position, worked out on it. -->
<script lang="ts">
  import Sums from '$lib/binary/Sums.svelte';
  import { answersFor, proofFor } from '$lib/explain/proof';
  import { winWords } from '$lib/explain/balance';
  import { simplestWins } from '$lib/nim/shapes';
  import { moveWords } from '$lib/explain/words';
  import type { Position } from '$lib/nim/rules';
  import { isPaired } from '$lib/nim/strategy';

  let { position }: { position: Position } = $props();
</script>

<!-- Keyed by their words, for the reason given in Text.svelte. -->
<div class="stack">
  <h2>Why it works</h2>
  {#each proofFor(position) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  {#if isPaired(position)}
    <ul aria-label="Every move and its answer">
      {#each answersFor(position) as line (line)}<li>{line}</li>{/each}
    </ul>
  {:else}
    <ul aria-label="Winning moves">
      {#each simplestWins(position) as move (moveWords(move))}
        <li><strong>Take {moveWords(move)}.</strong> <Sums text={winWords(position, move)} /></li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  div {
    margin-top: 12px;
    font-size: 0.875rem;
  }

  ul {
    list-style: none;
  }

  li {
    padding: 5px 0;
    border-top: 1px solid var(--line);
  }
</style>
