<script lang="ts">
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { freshSeed } from '$lib/game/seed';
  import { latest, run } from '$lib/statechart/binding';
  import { FRESH, readLink, writeLink } from '$lib/links/study';
  import { studyMachine, type StudyEvent } from '$lib/study/machine';
  import { earlySeats } from '$lib/study/seats';
  import { placeOf } from '$lib/study/place';
  import StudyTable from '$lib/study/StudyTable.svelte';
  import Head from '$lib/shell/Head.svelte';
  import '$lib/ui/panels.css';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { tick } from 'svelte';
  import { createActor } from 'xstate';
  import type { Snapshot } from './$types';

  const actor = run(
    createActor(studyMachine, { input: { seed: freshSeed(), seats: earlySeats() } }),
  );
  const study = $derived(latest(actor));

  /** Back restores the scroll position before the link is read, when Share is shut and the page too short. */
  export const snapshot: Snapshot<number> = {
    capture: () => scrollY,
    restore: (top) => void tick().then(() => scrollTo(0, top)),
  };

  let opened = false;

  const damage = mirrorFragment({
    current: () => writeLink(placeOf(study)),
    open(link) {
      // With no link, the page could be used while it loaded. What was chosen or typed then stays.
      const asLoaded = !opened && !link;
      opened = true;
      if (asLoaded)
        return { problems: [], rewrite: writeLink(placeOf(study)) !== writeLink(FRESH) };
      const { place, problems } = readLink(link);
      actor.send({ type: 'OPEN', place });
      return { problems };
    },
  });

  function send(event: StudyEvent): void {
    damage.dismiss();
    actor.send(event);
  }
</script>

<Head description="Any rows of Nim, with undo, review and exercise sets." />
<NeedsScript what="The study table" />

<div class="follows-link">
  <StudyTable {study} {send} damage={damage.notice} />
</div>
