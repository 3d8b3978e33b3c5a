<!-- @component One player's sign in Table only. The two differ in side, shape and colour. -->
<script lang="ts">
  import { sideOf, type Side } from '$lib/game/setup';
  import type { GameView } from '$lib/game/view';
  import { playerName } from '$lib/game/wording';
  import Text from '$lib/ui/Text.svelte';

  let { game, side }: { game: GameView; side: Side } = $props();
</script>

<p
  class={['player entry', { second: side === 1 }]}
  aria-current={side === (game.winner ?? sideOf(game.moves.length)) || undefined}
>
  <Text value={playerName(game.seats, side)} />
</p>

<style>
  p {
    --colour: var(--first-player);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    cursor: auto;
    border-radius: 14px;
    color: var(--colour);
    font-weight: 700;
    white-space: nowrap;
  }

  p::before {
    content: '';
    flex: none;
    width: 1.2em;
    height: 1.2em;
    background: var(--mark, var(--colour));
    clip-path: circle();
    forced-color-adjust: none;
  }

  .second {
    --colour: var(--accent);
  }

  .second::before {
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  p[aria-current] {
    --mark: var(--paper);
    border-color: transparent;
    background: var(--colour);
    color: var(--paper);
  }
</style>
