<!-- @component The buttons that stand beside Take. -->
<script lang="ts">
  import { opponentIn } from '$lib/game/setup';
  import type { StudyEvent, StudyProps } from './machine';

  let { study, send }: StudyProps = $props();

  const { timeline, planned } = $derived(study.context);
  // These moves may be a prepared game, which must not be lost.
  const rewinds = $derived(
    study.matches({ view: 'tableOnly' }) || planned > 0 || !opponentIn(timeline.seats),
  );
  const restart: StudyEvent = $derived(
    rewinds && timeline.moves.length > 0
      ? { type: 'TO_START' }
      : { type: 'RESTART', setup: timeline },
  );
</script>

{#snippet button(label: string, event: StudyEvent, keys?: string)}
  <button
    class="button"
    aria-disabled={!study.can(event)}
    aria-keyshortcuts={keys}
    onclick={() => send(event)}
  >
    {label}
  </button>
{/snippet}

{@render button('Undo', { type: 'UNDO' }, '0 Control+Z Meta+Z')}
{@render button('Redo', { type: 'REDO' }, 'Control+Y')}
{@render button('Restart', restart)}
