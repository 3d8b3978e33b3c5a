<script lang="ts">
  let { what }: { what: string } = $props();
</script>

<noscript><p>{what} needs JavaScript. Turn it on for this site, then reload.</p></noscript>

<style>
  p {
    margin-bottom: 16px;
    padding: 10px 16px;
    border-radius: 14px;
    background: var(--accent-wash);
  }
</style>
