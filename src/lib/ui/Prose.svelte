<!-- @component Words that a server load has rendered from this repository's Markdown. -->
<script lang="ts">
  let { html }: { html: string | undefined } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- made at build time -->
{@html html}
