<!-- @component A game under inspection, alone or as the study table's child. -->
<script lang="ts">
  import type { GameEvent } from '$lib/game/machine';
  import type { GameView } from '$lib/game/view';
  import { announcement, headline, note } from '$lib/game/wording';
  import Announcer from '$lib/table/Announcer.svelte';
  import Board from '$lib/table/Board.svelte';
  import Bundles from '$lib/table/Bundles.svelte';
  import Controls from '$lib/table/Controls.svelte';
  import { handlersFor } from '$lib/table/handlers';
  import Keys from '$lib/table/Keys.svelte';
  import '$lib/table/layouts/inspector.css';
  import Status from '$lib/table/Status.svelte';
  import Table from '$lib/table/Table.svelte';
  import Take from '$lib/table/Take.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    game: GameView;
    send: (event: GameEvent) => void;
    bundles?: boolean;
    /** The buttons beside Take. */
    children: Snippet;
  }

  let { game, send, bundles, children }: Props = $props();

  const handlers = $derived(handlersFor(send, () => game));
  const shortNote = $derived.by(() => {
    if (game.waiting) return 'It waits for RESUME.';
    // The usual notes of the first two moves need more than the one line that is here.
    const opening = game.canSelect && !game.selection && game.moves.length < 2;
    return opening ? 'Choose counters from one row.' : note(game);
  });

  const take = (): void => send({ type: 'TAKE' });
</script>

<Keys scene={game} {...handlers} onenter={take} />
<Table layout="inspector" phase={game.phase}>
  {#if bundles}
    <Bundles scene={game} marks={{ judged: true }} {...handlers} />
  {:else}
    <Board scene={game} {...handlers} />
  {/if}
  <Controls>
    {#snippet status()}
      <Status
        headline={headline(game)}
        note={shortNote}
        longestNote="Computer took 1 from row 1."
        won={game.won}
      />
    {/snippet}
    <Take scene={game} enabled={game.canTake} onclick={take} />
    {@render children()}
  </Controls>
  <Announcer text={announcement(game)} occasion={game.moves} />
</Table>
