<!-- @component The game under inspection, with Step beside Take. -->
<script lang="ts">
  import type { GameEvent } from '$lib/game/machine';
  import type { Setup } from '$lib/game/setup';
  import { announcement, headline, note } from '$lib/game/wording';
  import Announcer from '$lib/table/Announcer.svelte';
  import Board from '$lib/table/Board.svelte';
  import Controls from '$lib/table/Controls.svelte';
  import { handlersFor } from '$lib/table/handlers';
  import Keys from '$lib/table/Keys.svelte';
  import Status from '$lib/table/Status.svelte';
  import '$lib/table/layouts/inspector.css';
  import Table from '$lib/table/Table.svelte';
  import Take from '$lib/table/Take.svelte';
  import { nextChange } from './log';
  import { gameOn, type InspectorProps } from './view';

  let { inspector, send }: InspectorProps = $props();

  const PAUSED = 'Paused. Press Step to go on.';
  const REWOUND = 'A different move here erases later entries.';

  const game = $derived(gameOn(inspector));
  const sendToGame = (event: GameEvent): void => send({ type: 'SEND', event });
  const handlers = handlersFor(sendToGame, () => game);
  const canStep = $derived(inspector.can({ type: 'STEP' }));
  const shortNote = $derived.by(() => {
    if (game.canSelect && nextChange(inspector.context) >= 0) return REWOUND;
    if (!inspector.matches('running') && canStep) return PAUSED;
    if (game.waiting) return 'It is held until RESUME is sent.';
    // The usual notes of the first two moves need more than the one line that is here.
    const opening = game.canSelect && !game.selection && game.moves.length < 2;
    return opening ? 'Choose counters from one row.' : note(game);
  });

  const take = (): void => sendToGame({ type: 'TAKE' });
  const deal = ({ start, seats }: Setup): void =>
    sendToGame({ type: 'RESTART', setup: { start, seats } });
</script>

<Keys scene={game} {...handlers} onenter={take} />
<Table layout="inspector" phase={game.phase}>
  <Board scene={game} {...handlers} />
  <Controls>
    {#snippet status()}
      <Status headline={headline(game)} note={shortNote} longestNote={REWOUND} won={game.won} />
    {/snippet}
    <Take scene={game} enabled={game.canTake} onclick={take} />
    <button class="button" onclick={() => deal(game)}>Restart</button>
    <button class="button" aria-disabled={!canStep} onclick={() => send({ type: 'STEP' })}>
      Step
    </button>
  </Controls>
  <Announcer text={announcement(game)} occasion={game.moves} />
</Table>
