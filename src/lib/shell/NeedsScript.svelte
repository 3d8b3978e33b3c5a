<script lang="ts">
  let { what }: { what: string } = $props();
</script>

<noscript>
  <p class="notice">{what} needs JavaScript. Turn it on for this site, then reload.</p>
</noscript>

<style>
  p {
    margin-bottom: 16px;
  }
</style>
