<script lang="ts">
  import { rowColour } from '$lib/table/pebble-shape';
  import { PAGES } from '$lib/shell/pages';
  import { SHAPES } from './steps';
</script>

{#snippet shape(rows: number[], name: string)}
  <li>
    <div>
      {#each rows as size, row (row)}<i style="--size:{size};--stone:{rowColour(row)}"></i>{/each}
    </div>
    <span>{name}</span>
  </li>
{/snippet}

<section class="stack" aria-labelledby="recap">
  <h2 id="recap" tabindex="-1" data-main>How to win</h2>
  <p>
    Split each row into bundles of 4, 2 and 1, biggest first. <strong>
      Always leave every bundle in a pair.
    </strong>
  </p>
  <p id="shapes">In the game, go first. Every turn, leave one of these shapes, in any order:</p>
  <ul aria-labelledby="shapes">
    {@render shape([4, 4], 'Two equal rows')}
    {#each SHAPES as rows (rows)}{@render shape(rows, rows.join('-'))}{/each}
  </ul>
  <p class="aside">
    Mathematicians call these bundles binary. Checking for pairs is what xor computes: it gives 0
    when all are paired.
  </p>
  <a class="button primary" href={PAGES.game.href}>Play the game</a>
</section>

<style>
  h2 {
    font-size: 1.5rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    list-style: none;
  }

  li {
    --dot: clamp(10px, 2vw, 18px);
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 8px 0 4px;
    border-radius: 14px;
    background: var(--tray);
    font: 600 1rem / 1.4 var(--serif);
    print-color-adjust: exact;
  }

  li:first-child {
    grid-column: 1 / -1;
  }

  i {
    display: block;
    width: calc(var(--size) * var(--dot));
    height: var(--dot);
    margin: auto;
    background: radial-gradient(closest-side, var(--stone) 80%, transparent 92%) 0 0 / var(--dot)
      var(--dot);
  }

  .button {
    display: grid;
    place-items: center;
    min-height: 52px;
    text-decoration: none;
  }
</style>
