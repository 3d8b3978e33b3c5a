<script lang="ts">
  import Head from '$lib/shell/Head.svelte';
  import '$lib/ui/panels.css';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import Cards from '$lib/theory/Cards.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Head description="The mathematics around Nim, in four cards." />
<NeedsScript what="Trying your own numbers" />

<Cards prose={data.prose} />
