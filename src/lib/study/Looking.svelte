<!-- @component The buttons that change how the table is shown. -->
<script lang="ts">
  import { once } from '$lib/ui/double-press';
  import Text from '$lib/ui/Text.svelte';
  import type { StudyProps } from './machine';

  let { study, send }: StudyProps = $props();

  const tableOnly = $derived(study.matches({ view: 'tableOnly' }));
  const toggleView = once(() => send({ type: tableOnly ? 'SHOW_PAGE' : 'SHOW_TABLE_ONLY' }));
</script>

<div class="cluster" role="group" aria-label="View">
  {#if study.can({ type: 'TOGGLE_BUNDLES' })}
    <button
      class="button small"
      aria-pressed={study.context.showBundles}
      onclick={() => send({ type: 'TOGGLE_BUNDLES' })}
    >
      See the balance
    </button>
  {/if}
  <button class="button small" onclick={toggleView}>
    <Text value={tableOnly ? 'Leave' : 'Table only'} />
  </button>
  {#if !tableOnly}
    <p class="aside">
      Table only is for a projector. There, a clicker or Page Down steps through the moves.
    </p>
  {/if}
</div>

<style>
  button {
    flex: 1 1 auto;
  }

  p {
    flex-basis: 100%;
    margin-top: -4px;
    font-size: 0.8125rem;
  }

  /* A phone drives no projector, and needs the room for Set-up. */
  @media not (--wide) {
    p {
      display: none;
    }
  }
</style>
