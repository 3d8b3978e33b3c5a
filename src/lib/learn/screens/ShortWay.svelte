<!-- @component How to win the usual game, on one screen, for someone who has just lost it. -->
<script lang="ts">
  import { writeLink, type Place } from '$lib/links/learn';
  import { takeFocus } from '$lib/table/focus';
  import Shapes from './Shapes.svelte';

  /** `course` is where the learner joins the course. */
  let { helpOff, course }: { helpOff: boolean; course: Place } = $props();
</script>

<section class="to-read" aria-labelledby="short-way">
  <h2 id="short-way" tabindex="-1" data-main {@attach takeFocus}>
    Move first, and take 1 from any row
  </h2>
  <p>
    Then, at 3/5/7, leave one of these on every turn, with the rows in any order. With one row left,
    take it all.
  </p>
  <Shapes />
  <a class="button primary" href={writeLink({ kind: 'shapes', index: 1 }, helpOff)} rel="external">
    Try it at 3/5/7
  </a>
  <a class="button" href={writeLink(course, helpOff)} rel="external">
    Learn why, and win any table
  </a>
</section>

<style>
  h2 {
    font-size: 1.45em;
  }

  a {
    min-height: var(--button-height);
  }
</style>
