<!-- @component An exercise set on paper: six positions to a page, then the answers on their own. -->
<script lang="ts">
  import { NAME } from '$lib/ui/name';
  import Splits from '$lib/binary/Splits.svelte';
  import { explainWins, whyItLoses } from '$lib/explain/reasons';
  import { listOf, limitWords, moveWords } from '$lib/explain/words';
  import { OPENING, play, rowSizes, type Position } from '$lib/nim/rules';
  import { limitMatters, rowValues } from '$lib/nim/strategy';

  let { positions, withKey }: { positions: readonly Position[]; withKey: boolean } = $props();

  function answer(start: Position): string {
    const [win, ...others] = explainWins(start);
    if (!win) return `Go second. ${whyItLoses(start)}`;
    const moves = others.map(({ move }) => moveWords(move));
    const also = moves.length > 0 ? ` Also right: ${listOf(moves, 'or')}.` : '';
    return `Go first, and take ${moveWords(win.move)}. ${win.why}${also}`;
  }
</script>

<div class="sheet only-printed">
  <div class="top">
    <h2>{NAME}: first or second?</h2>
    <p>Name: ______________________________</p>
  </div>
  <p>
    Two players take turns. On your turn, take one or more counters, all from one row. Whoever takes
    the last counter wins. {limitWords(positions[0] ?? OPENING)} Would you go first or second, to be sure
    to win?
  </p>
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
  {#if withKey}
    <h2 class="key">Answer key</h2>
    <ol aria-label="Answer key">
      {#each positions as start, index (index)}
        {const [win] = $derived(explainWins(start))}
        {const left = $derived(win ? play(start, win.move) : start)}
        <li>
          <div class="solution">
            <p><b>{rowSizes(start).join('/')}.</b> {answer(start)}</p>
            <div>
              <p>
                {win ? 'It leaves' : 'It is'} <b>{rowSizes(left).join('/')}</b>{limitMatters(left)
                  ? '. Without its groups'
                  : ''}:
              </p>
              <Splits numbers={rowValues(left)} />
            </div>
          </div>
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .sheet {
    color: CanvasText;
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
    min-height: 62mm;
    gap: 2mm;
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
    border-bottom: 1px solid;
  }

  .row:first-child {
    border-top: 1px solid;
  }

  .top {
    display: flex;
    justify-content: space-between;
    margin: 2mm 0;
  }

  i {
    display: inline-block;
    width: 4mm;
    height: 4mm;
    margin: 1.4mm 0.3mm;
    border: 2px solid;
    border-radius: 50%;
    vertical-align: middle;
  }

  .key {
    break-before: page;
  }

  .solution {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(50mm, max-content);
    gap: 6mm;
    padding: 2mm 0;
    border-bottom: 1px solid;
    break-inside: avoid;
  }

  ol > li {
    margin-left: 10mm;
  }
</style>
