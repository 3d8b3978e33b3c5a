<script lang="ts">
  import type { gameMachine } from '$lib/game/machine';
  import type { ViewProps } from '$lib/inspector/subject';
  import Settings from '$lib/table/Settings.svelte';

  let { snapshot, send }: ViewProps<typeof gameMachine> = $props();
</script>

<Settings seats={snapshot.context.seats} onchange={(setup) => send({ type: 'RESTART', setup })} />
