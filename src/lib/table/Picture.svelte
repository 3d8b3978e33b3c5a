<!-- @component A still picture of a point in the usual game, for prose. -->
<script lang="ts">
  import { listOf, moveWords } from '$lib/explain/words';
  import { OPENING, rowSizes, type Move, type Position } from '$lib/nim/rules';
  import Board from './Board.svelte';
  import './layouts/picture.css';
  import './layouts/table.css';

  let { position, move }: { position: Position; move?: Move } = $props();

  const selected = $derived(move ? `, with ${moveWords(move)} selected` : '');
</script>

<div data-layout="picture" role="img" aria-label="Rows of {listOf(rowSizes(position))}{selected}">
  <Board scene={{ start: OPENING, position, selection: move }} />
</div>
