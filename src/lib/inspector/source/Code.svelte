<!-- @component Code that source.server.ts has highlighted. -->
<script lang="ts">
  let { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- this repository's code, escaped at build time -->
<pre translate="no">{@html html}</pre>

<style>
  pre :global(b) {
    color: var(--accent);
  }

  pre :global(var) {
    color: var(--good);
    font-style: normal;
  }

  pre :global(i) {
    color: var(--muted);
  }
</style>
