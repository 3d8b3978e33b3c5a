<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import Cairn from '$lib/table/Cairn.svelte';

  let { recap, onretake }: { recap: string; onretake: () => void } = $props();
</script>

<section class="card stack">
  <div class="cairn"><Cairn kind="best-win" /></div>
  <h2 tabindex="-1" data-main {@attach takeFocus}>Passed: three wins, no slip</h2>
  <p>
    You won three new tables with no help. The same three questions win every table that can be won.
  </p>
  <a class="button primary" href={recap} rel="external">See the recap</a>
  <button class="button quiet" onclick={onretake}>New test</button>
</section>

<style>
  section {
    align-self: start;
    overflow: hidden;
    text-align: center;
  }

  .cairn {
    padding-top: 0.8em;
    font-size: 4rem;
  }

  h2 {
    font-size: 1.5rem;
  }
</style>
