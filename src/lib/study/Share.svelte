<!-- @component A link to this table or to an exercise set, with help on or off. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import { addressWith } from '$lib/links/address.svelte';
  import { NO_DRAFT, writeLink, type SetDraft } from '$lib/links/study';
  import Copy from '$lib/ui/Copy.svelte';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import Tick from '$lib/ui/Tick.svelte';
  import ExerciseSet from './ExerciseSet.svelte';
  import type { StudyProps } from './machine';
  import { placeOf } from './place';

  let { study, send }: StudyProps = $props();

  const place = $derived(placeOf(study));
  const { timeline, prepared, kept, helpOff, draft = NO_DRAFT } = $derived(place);
  const link = $derived(
    writeLink(
      draft.helpOff
        ? { timeline, prepared, kept, showBundles: false, helpOff: true }
        : { ...place, draft: undefined },
    ),
  );

  const edit = (change: Partial<SetDraft>): void => send({ type: 'EDIT_SET', change });
</script>

<Disclosure title="Share" open={draft.positions !== ''}>
  <div class="stack">
    {#if helpOff}
      <p class="aside">This table came without help, and so do its links.</p>
    {:else}
      <div>
        <Tick
          label="Link without help"
          bind:checked={() => draft.helpOff, (helpOff) => edit({ helpOff })}
        />
        <p class="aside">Both links then leave out hints and the balance.</p>
      </div>
    {/if}
    <h2>This table</h2>
    <div class="cluster"><Copy label="Copy link" text={browser ? addressWith(link) : link} /></div>
    <h2>Exercise set</h2>
    <ExerciseSet draft={{ ...draft, helpOff: helpOff || draft.helpOff }} {edit} />
  </div>
</Disclosure>

<style>
  h2 {
    padding-top: 12px;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }
</style>
