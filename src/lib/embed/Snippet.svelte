<!-- @component Code to paste, with this site's address in place of `{site}`. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import Copy from '$lib/ui/Copy.svelte';

  let { label, code }: { label: string; code: string } = $props();

  const site = browser ? new URL('.', location.href).href : '…/';
  const text = $derived(code.replaceAll('{site}', () => site));
</script>

<pre translate="no">{text}</pre>
<div class="cluster"><Copy {label} {text} /></div>
