<!-- @component The name and the way to the other pages, the same on every page. -->
<script lang="ts">
  import mark from './mark.svg?raw';
</script>

<header>
  <h1>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- a file of this repository -->
    {@html mark}Nim
  </h1>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding-top: var(--header-gap, clamp(0px, 4vw - 12px, 28px));
  }

  h1 {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-height: 44px;
    font-size: var(--brand-size, clamp(1.5rem, 1rem + 2.6vw, 2.5rem));
    letter-spacing: -0.02em;
  }

  h1 :global(svg) {
    width: 1em;
    height: 1em;
  }
</style>
