<!-- @component What a screen reader hears. A new `occasion` repeats even the same words. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';

  let { text, occasion }: { text: string; occasion: unknown } = $props();

  const key = $derived(occasion);
</script>

<div class="unseen" aria-live="polite" aria-atomic="true">
  {#key key}<p><Text value={text} /></p>{/key}
</div>
