<script lang="ts">
  import { QUESTIONS } from '$lib/explain/method';
  import { PAGES } from '$lib/shell/pages';
  import { SHAPES } from './shapes';
</script>

<section aria-labelledby="recap">
  <h2 id="recap" tabindex="-1" data-main>How to win</h2>
  <p>
    Split each row into bundles of 8, 4, 2 and 1, biggest first. If every bundle has a partner, the
    table is paired: go second. If not, go first. Every turn, ask:
  </p>
  <ol class="card">
    {#each QUESTIONS as question (question)}<li>{question}</li>{/each}
  </ol>
  <h3>Why it works</h3>
  <ul>
    <li>Any move from a paired table breaks a pair: a number splits in only one way.</li>
    <li>You can always pair it again: a bundle is bigger than all the smaller sizes together.</li>
    <li>The empty table is paired, so whoever leaves pairs takes the last counter.</li>
  </ul>
  <div class="cluster">
    <a class="button primary" href={PAGES.game.href}>Play the game</a>
    <p class="aside">There, choose Perfect and move first.</p>
  </div>
  <h3 class="more">Shortcuts</h3>
  <p>
    In the real game, you can also just remember the paired tables. They are any two equal rows and
    nothing else, and these six, in any order:
  </p>
  <p class="cluster">
    {#each SHAPES as shape (shape)}<b>{shape}</b>{/each}
  </p>
  <p>
    Mathematicians call these bundles binary. Add up the bundles that have no partner, and you get
    the number that the game’s hint calls xor. It is 0 when the table is paired.
  </p>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.6em;
    font-size: var(--words-size);
    line-height: 1.35;
  }

  h2 {
    font-size: 1.6em;
  }

  h3 {
    font-size: 1.2em;
  }

  .more {
    margin-top: 1.2em;
  }

  ol.card {
    padding: 0.6em 0.8em 0.6em 2.2em;
    font-weight: 600;
  }

  ul {
    padding-left: 1.1em;
  }

  li + li {
    margin-top: 0.3em;
  }

  b {
    padding: 4px 12px;
    border-radius: 10px;
    background: var(--tray);
  }

  .cluster p {
    flex: 1 1 8rem;
  }
</style>
