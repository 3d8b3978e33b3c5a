<script lang="ts">
  let { rows }: { rows: number } = $props();
</script>

<p class="aside not-compact">
  <span>
    {#each { length: rows }, row (row)}<kbd>{row + 1}</kbd>{/each} or <kbd>↑</kbd><kbd>↓</kbd> row
  </span>
  <span><kbd>←</kbd> more</span>
  <span><kbd>→</kbd> fewer</span>
  <span><kbd>Enter</kbd> take</span>
  <span><kbd>Esc</kbd> clear</span>
</p>

<style>
  p {
    display: none;
    flex-wrap: wrap;
    gap: 0 1.4em;
    padding: 10px 0;
    font-size: 0.8125rem;
  }

  kbd + kbd {
    margin-left: 2px;
  }

  @media (--wide) and (not (pointer: coarse)) {
    p {
      display: flex;
    }
  }
</style>
