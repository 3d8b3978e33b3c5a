<!-- @component Free play on the study table, with everything that explains it. -->
<script lang="ts">
  import type { Setup } from '$lib/game/setup';
  import Hint from '$lib/table/Hint.svelte';
  import { gameKey, isTyping } from '$lib/table/keys';
  import type Table from '$lib/table/Table.svelte';
  import type { Snippet } from 'svelte';
  import { redoPoint, undoPoint } from './line';
  import Review from './Review.svelte';
  import SetUp from './SetUp.svelte';
  import type { Study } from './study.svelte';
  import StudyTable from './StudyTable.svelte';
  import Why from './Why.svelte';

  interface Props {
    study: Study;
    balance: boolean;
    /** Someone has come for the review, so Set-up stands aside. */
    reviewing: boolean;
    share: Snippet;
  }

  let { study, balance = $bindable(), reviewing, share }: Props = $props();

  let table = $state<Table>();

  const game = $derived(study.game);
  const news = $derived(
    study.jumped
      ? `Now at ${game.moves.length > 0 ? `move ${game.moves.length}` : 'the start'}.`
      : undefined,
  );

  function onkeydown(event: KeyboardEvent): void {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && !isTyping(event);
    // On a layout without Latin letters, the key's place decides.
    const z = /^[a-z]$/i.test(event.key) ? /z/i.test(event.key) : event.code === 'KeyZ';
    if (command && z) {
      event.preventDefault();
      if (event.shiftKey) study.redo();
      else study.undo();
    } else if (gameKey(event) === 0) study.undo();
  }

  function setUp(change: Partial<Setup>, typed = false): void {
    study.restart(change);
    if (change.rows) void table?.reveal();
    // Out of the field, digits select rows again and a phone's keyboard goes away.
    if (typed) table?.focusTake();
  }

  function returnTo(at: number): void {
    study.goTo(at);
    void table?.reveal();
  }
</script>

<svelte:window {onkeydown} />

<StudyTable
  {game}
  status={{ note: study.waiting ? 'It waits until you let it move.' : undefined, news }}
  onrestart={() => study.restart()}
  bind:balance
  bind:table
>
  {#snippet tools()}
    <button
      class="button small"
      aria-disabled={undoPoint(study.line) === undefined}
      aria-keyshortcuts="0 Control+Z Meta+Z"
      onclick={() => study.undo()}
    >
      Undo
    </button>
    <button
      class="button small"
      aria-disabled={redoPoint(study.line) === undefined}
      onclick={() => study.redo()}
    >
      Redo
    </button>
    {#if study.waiting}
      <button class="button small primary" onclick={() => study.playOn()}>
        Let the computer move
      </button>
    {/if}
    {@render share()}
  {/snippet}
  <div class="stack">
    <SetUp rows={game.rows} seats={game.seats} open={!reviewing} onchange={setUp} />
    <Hint {game} listAll />
  </div>
  <Why position={game.position} />
  <Review line={study.line} onchoose={returnTo} />
</StudyTable>
