<!-- @component Code that source.server.ts has highlighted. -->
<script lang="ts">
  let { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- this repository's code, escaped at build time -->
<pre translate="no">{@html html}</pre>

<style>
  pre {
    margin: 6px 0 0;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    font: 0.75rem / 1.45 var(--mono);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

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
