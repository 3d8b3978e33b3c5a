<!-- @component A part's code, and under it what that means. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import Code from '../source/Code.svelte';
  import type { Part } from '../source/part';

  let { part }: { part: Part } = $props();
</script>

<h2><span class="label">Source</span> <code><Text value={part.place} /></code></h2>
<Code html={part.html} />
<p><strong><Text value={part.name} /></strong> <Text value={part.meaning} /></p>

<style>
  h2,
  p {
    font: 0.8125rem / 1.35 var(--sans);
    overflow-wrap: anywhere;
  }

  p {
    margin-top: 6px;
  }

  strong {
    color: var(--accent);
  }
</style>
