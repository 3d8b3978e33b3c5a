<!-- @component The buttons that stand beside Take. -->
<script lang="ts">
  import type { StudyEvent, StudyProps } from './machine';

  let { study, send }: StudyProps = $props();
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
{@render button('Restart', { type: 'START_OVER' })}
