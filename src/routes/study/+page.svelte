<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { freshSeed, latest, run } from '$lib/game/actor';
  import { readLink, writeLink } from '$lib/links/study';
  import { studyMachine } from '$lib/study/machine';
  import { placeOf } from '$lib/study/place';
  import StudyTable from '$lib/study/StudyTable.svelte';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { createActor } from 'xstate';

  const actor = run(createActor(studyMachine, { input: { seed: freshSeed() } }));
  const study = $derived(latest(actor));

  mirrorFragment({
    // A damaged link stays in the address until a person acts.
    current: () =>
      study.matches({ notice: 'shown', view: 'page' }) ? undefined : writeLink(placeOf(study)),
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
  <StudyTable {study} send={actor.send} />
</div>
