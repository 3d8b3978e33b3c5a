<script lang="ts">
  import { browser } from '$app/environment';
  import { replaceState } from '$app/navigation';
  import { addressWith, mirrorFragment } from '$lib/links/address.svelte';
  import { freshSeed, latest, run } from '$lib/game/actor';
  import { readLink, writeLink } from '$lib/links/study';
  import { studyMachine } from '$lib/study/machine';
  import StudyTable from '$lib/study/StudyTable.svelte';
  import Copy from '$lib/ui/Copy.svelte';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { createActor } from 'xstate';

  const actor = run(createActor(studyMachine, { input: { seed: freshSeed() } }));
  const study = $derived(latest(actor));
  const link = $derived(writeLink(study.context));

  mirrorFragment({
    current: () => link,
    open: (address) => actor.send({ type: 'OPEN', ...readLink(address) }),
    change: replaceState,
  });
</script>

<Head
  title="Study table · Nim"
  description="Any rows of Nim, with undo, review and exercise sets."
/>
<NeedsScript what="The study table" />

<div class="follows-link">
  <StudyTable {study} send={actor.send}>
    {#snippet share()}
      <Copy label="Copy link" quiet text={browser ? addressWith(link) : link} />
    {/snippet}
  </StudyTable>
</div>
