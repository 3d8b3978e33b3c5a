<!-- @component A part's code. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import Code from '../source/Code.svelte';
  import type { Part } from '../source/part';

  let { part }: { part: Part } = $props();
</script>

<h2><span class="label">Source</span> <code><Text value={part.place} /></code></h2>
<Code html={part.html} />
