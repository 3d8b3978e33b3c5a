<!-- @component Find the winning move. Once answered, a position can be played out against Perfect. -->
<script lang="ts">
  import { Game } from '$lib/game/game.svelte';
  import type { Setup } from '$lib/game/setup';
  import { playAll } from '$lib/nim/rules';
  import { isBalanced } from '$lib/nim/strategy';
  import type Table from '$lib/table/Table.svelte';
  import { onDestroy } from 'svelte';
  import Answer from './Answer.svelte';
  import { puzzle } from './practice';
  import StudyTable from './StudyTable.svelte';

  /** How many were answered rightly, which sets the difficulty and is never shown. */
  let { solved = $bindable() }: { solved: number } = $props();

  const nextSetup = (): Setup => ({
    rows: puzzle(solved, Math.random),
    seats: ['person', 'perfect'],
  });

  const game = new Game(nextSetup());
  game.actor.start();
  onDestroy(() => game.actor.stop());

  let table = $state<Table>();
  let saidBalanced = $state(false);

  const answered = $derived(saidBalanced || game.moves.length > 0);
  const answer = $derived(saidBalanced ? [] : game.moves.slice(0, 1));
  const right = $derived(answered && isBalanced(playAll(game.rows, answer)));
  const headline = $derived.by(() => {
    if (!answered) return 'Find the winning move';
    if (game.moves.length <= 2 && game.phase !== 'gameOver') return right ? 'Right' : 'Not quite';
  });

  /** The two buttons take each other's place, so a double click would press both. */
  function singleClick(act: () => void): (event: MouseEvent) => void {
    return ({ detail }) => void (detail < 2 && act());
  }

  function deal(setup?: Setup): void {
    saidBalanced = false;
    game.restart(setup);
  }

  function next(): void {
    if (right) solved++;
    deal(nextSetup());
    void table?.reveal();
  }
</script>

<StudyTable {game} status={{ headline }} onrestart={() => deal()} bind:table>
  {#snippet tools()}
    {#if answered}
      <button class="button small primary" onclick={singleClick(next)}>Next position</button>
    {:else}
      <button class="button small" onclick={singleClick(() => (saidBalanced = true))}>
        It is balanced
      </button>
    {/if}
  {/snippet}
  <div class="card stack" role="status">
    {#if answered}
      <Answer rows={game.rows} move={answer[0]} />
      <p class="aside">
        Go on to the next position, play this one out, or press Restart to try it again.
      </p>
    {:else}
      <p>Select the counters that leave every column even, and press Take.</p>
      <p>If every column is even already, no move wins: press <strong>It is balanced</strong>.</p>
      <p class="aside">Positions grow harder as you solve them. Nothing is scored or stored.</p>
    {/if}
  </div>
</StudyTable>
