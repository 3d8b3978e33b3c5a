<!-- @component An exercise set on paper: six positions to a page, then the answers on their own. -->
<script lang="ts">
  import { explainWins, whyItLoses } from '$lib/explain/reasons';
  import { listOf, moveWords, ruleWords } from '$lib/explain/words';
  import { OPENING, rowSizes, type Position } from '$lib/nim/rules';

  let { positions }: { positions: readonly Position[] } = $props();

  function answer(start: Position): string {
    const [win, ...others] = explainWins(start);
    if (!win) return `Go second. ${whyItLoses(start)}`;
    const moves = others.map(({ move }) => moveWords(move));
    const also = moves.length > 0 ? ` Also right: ${listOf(moves, 'or')}.` : '';
    return `Go first, and take ${moveWords(win.move)}. ${win.why}${also}`;
  }
</script>

<div class="sheet">
  <h2>Nim: first or second?</h2>
  <p>Take turns to take counters from one row. {ruleWords(positions[0] ?? OPENING)}</p>
  <div class="positions">
    {#each positions as start, index (index)}
      <section>
        <h3>Position {index + 1}</h3>
        <div>
          {#each rowSizes(start) as size, row (row)}
            <p class="row">
              <span>Row {row + 1}</span><span>
                {#each { length: size }, at (at)}<i></i>{/each}
              </span><b>{size}</b>
            </p>
          {/each}
        </div>
        <p>☐ Go first, and take ____ from row ____<br />☐ Go second</p>
      </section>
    {/each}
  </div>
  <h2 class="key">Answer key</h2>
  <ol>
    {#each positions as start, index (index)}<li>
        <b>{rowSizes(start).join('/')}.</b>
        {answer(start)}
      </li>{/each}
  </ol>
</div>

<style>
  .sheet {
    color: black;
  }

  .positions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4mm;
    margin-top: 4mm;
  }

  section {
    display: grid;
    align-content: space-between;
    min-height: 68mm;
    padding: 4mm;
    border: 1px solid;
    border-radius: 3mm;
    break-inside: avoid;
    font-size: 10pt;
  }

  .row {
    display: grid;
    grid-template-columns: 14mm 1fr auto;
    align-items: center;
  }

  i {
    display: inline-block;
    width: 5mm;
    height: 5mm;
    margin: 1.4mm 0.45mm;
    border: 2px solid;
    border-radius: 50%;
    vertical-align: middle;
  }

  .key {
    break-before: page;
  }

  li {
    margin: 2mm 0 0 10mm;
  }

  @media screen {
    .sheet {
      display: none;
    }
  }
</style>
