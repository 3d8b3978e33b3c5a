<!-- @component The buttons under the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StudyEvent, StudySnapshot } from './machine';

  interface Props {
    study: StudySnapshot;
    send: (event: StudyEvent) => void;
    children: Snippet;
  }

  let { study, send, children }: Props = $props();
</script>

<div>
  <button
    class="button small"
    aria-pressed={study.context.showBundles}
    onclick={() => send({ type: 'TOGGLE_BUNDLES' })}
  >
    See the balance
  </button>
  <button
    class="button quiet"
    aria-disabled={!study.can({ type: 'REDO' })}
    aria-keyshortcuts="Control+Y"
    onclick={() => send({ type: 'REDO' })}
  >
    Redo
  </button>
  <button
    class="button quiet"
    onclick={() => send({ type: 'RESTART', setup: study.context.timeline })}
  >
    Restart
  </button>
  <button class="button quiet" onclick={() => send({ type: 'SHOW_TABLE_ONLY' })}>
    Table only
  </button>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
  }

  .small {
    margin-right: 8px;
  }
</style>
