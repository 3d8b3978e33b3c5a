<!-- @component The buttons that change the table, other than Take and Undo. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import { addressWith } from '$lib/links/address.svelte';
  import { writeLink } from '$lib/links/study';
  import Copy from '$lib/ui/Copy.svelte';
  import Tick from '$lib/ui/Tick.svelte';
  import type { StudyProps } from './machine';
  import { placeOf } from './place';

  let { study, send }: StudyProps = $props();

  let withoutHelp = $state(false);

  const { timeline, showBundles, helpOff } = $derived(study.context);
  const link = $derived(
    writeLink(
      withoutHelp
        ? { timeline, showBundles: false, helpOff: true }
        : { ...placeOf(study), draft: undefined },
    ),
  );
</script>

<div>
  {#if !helpOff}
    <button
      class="button small"
      aria-pressed={showBundles}
      onclick={() => send({ type: 'TOGGLE_BUNDLES' })}
    >
      See the balance
    </button>
  {/if}
  <button
    class="button quiet"
    aria-disabled={!study.can({ type: 'REDO' })}
    aria-keyshortcuts="Control+Y"
    onclick={() => send({ type: 'REDO' })}
  >
    Redo
  </button>
  <button class="button quiet" onclick={() => send({ type: 'RESTART', setup: timeline })}>
    Restart
  </button>
  {#if study.matches({ view: 'tableOnly' })}
    <button class="button quiet" onclick={() => send({ type: 'SHOW_PAGE' })}>Leave</button>
  {:else}
    <button class="button quiet" onclick={() => send({ type: 'SHOW_TABLE_ONLY' })}>
      Table only
    </button>
    <Copy label="Copy link" quiet text={browser ? addressWith(link) : link} />
    {#if !helpOff}<Tick label="Link without help" bind:checked={withoutHelp} />{/if}
  {/if}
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
