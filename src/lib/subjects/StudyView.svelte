<script lang="ts">
  import { viewOfChild } from '$lib/game/child';
  import type { ViewProps } from '$lib/inspector/subject';
  import type { studyMachine } from '$lib/study/machine';
  import Playing from '$lib/study/Playing.svelte';
  import GameTable from './GameTable.svelte';

  let { snapshot: study, send }: ViewProps<typeof studyMachine> = $props();
</script>

<GameTable game={viewOfChild(study)} {send} bundles={study.context.showBundles}>
  <Playing {study} {send} />
</GameTable>
