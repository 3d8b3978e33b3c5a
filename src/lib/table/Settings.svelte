<script lang="ts">
  import type { Seats, Setup } from '$lib/game/setup';
  import { settingsOf, setupFor, type Settings } from '$lib/game/settings';
  import { OPPONENT_NAMES } from '$lib/game/wording';
  import Choice from '$lib/ui/Choice.svelte';
  import Text from '$lib/ui/Text.svelte';

  const PERFECT = 'Perfect cannot lose when it moves first.';

  let { seats, onchange }: { seats: Seats; onchange: (setup: Setup) => void } = $props();

  const settings = $derived(settingsOf(seats));

  function change(setting: Partial<Settings>): void {
    onchange(setupFor({ ...settings, ...setting }));
  }
</script>

<div class="settings">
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
  <p class="aside reserved" data-longest={PERFECT}>
    <Text value={seats[0] === 'perfect' ? PERFECT : 'A change starts a new game.'} />
  </p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 8px 12px;
  }

  p {
    flex: 1 1 100%;
    font-size: 0.8125rem;
  }
</style>
