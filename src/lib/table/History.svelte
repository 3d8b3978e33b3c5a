<script lang="ts">
  import type { Played } from '$lib/game/setup';
  import { tookWords } from '$lib/game/wording';
  import { rowColour } from './pebble-shape';
  import Text from '$lib/ui/Text.svelte';

  const SHOWN = 5;

  let { game }: { game: Played } = $props();

  const titleId = $props.id();
  const latest = $derived([...game.moves.entries()].slice(-SHOWN).reverse());
</script>

<div class="not-compact" style:--shown={SHOWN}>
  <h2 class="label" id={titleId} style:visibility={latest.length > 0 ? undefined : 'hidden'}>
    Recent moves
  </h2>
  <!-- Keyed by place, not by move: the words change and no line slides. -->
  <ol aria-labelledby={titleId} reversed start={game.moves.length}>
    {#each latest as [index, move], place (place)}
      <li class="pebbled" style:--stone={rowColour(move.row)}>
        <Text value={tookWords(game.seats, index, move)} />
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    min-height: calc(1.5rem + var(--shown) * 1.6rem);
  }

  h2 {
    margin-bottom: 0.375rem;
  }

  li {
    display: block;
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.6rem;
  }

  li:first-child {
    color: var(--ink);
  }
</style>
