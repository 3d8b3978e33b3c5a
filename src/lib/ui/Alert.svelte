<!-- @component Always in the page, because an alert that arrives with its text may not be spoken. -->
<script lang="ts">
  import Text from './Text.svelte';

  let { text }: { text: string | undefined } = $props();
</script>

<p class={text ? 'error' : 'unseen'} role="alert"><Text value={text} /></p>
