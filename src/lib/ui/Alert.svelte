<!-- @component Always in the page, because an alert that arrives with its text may not be spoken. -->
<script lang="ts">
  import Text from './Text.svelte';

  let { text, id }: { text: string | undefined; id?: string } = $props();
</script>

<p class={text ? 'error' : 'unseen'} role="alert" {id}><Text value={text} /></p>
