<!-- @component A page inside the site's layout, as SvelteKit's root would put it. -->
<script lang="ts">
  import Layout from '../../src/routes/+layout.svelte';

  let { Page, data } = $props();
</script>

<Layout><Page {data} /></Layout>
