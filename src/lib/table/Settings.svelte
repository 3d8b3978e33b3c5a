<script lang="ts">
  import type { Seats, Setup } from '$lib/game/setup';
  import { settingsOf, setupFor, type Settings } from '$lib/game/settings';
  import { OPPONENT_NAMES } from '$lib/game/wording';
  import Choice from '$lib/ui/Choice.svelte';

  let { seats, onchange }: { seats: Seats; onchange: (setup: Setup) => void } = $props();

  const settings = $derived(settingsOf(seats));

  function change(setting: Partial<Settings>): void {
    onchange(setupFor({ ...settings, ...setting }));
  }
</script>

<div>
  <Choice
    legend="Your opponent"
    labels={{ casual: OPPONENT_NAMES.casual, perfect: OPPONENT_NAMES.perfect }}
    value={settings.opponent}
    onchange={(opponent) => change({ opponent })}
  />
  <Choice
    legend="First move"
    labels={{ you: 'You', computer: 'Computer' }}
    value={settings.first}
    onchange={(first) => change({ first })}
  />
  <p class="aside">A change starts a new game. Perfect cannot lose when it moves first.</p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }

  p {
    flex: 1 1 100%;
  }
</style>
