<section aria-labelledby="legend">
  <h2 id="legend">How to read it</h2>
  <dl>
    <dt><span class="box">state</span></dt>
    <dd>
      Something that the game can be doing. The lit one is happening now; boxes can hold boxes.
    </dd>
    <dt>● →</dt>
    <dd>Where the game, or a box, begins.</dd>
    <dt><b>EVENT</b></dt>
    <dd>Something that is sent to the machine. A green box means that it would be taken now.</dd>
    <dt>after</dt>
    <dd>A timer. Its label fills as it runs, and leaving the state cancels it.</dd>
    <dt class="guard">[guard]</dt>
    <dd>A condition that must hold for the arrow to be taken.</dd>
    <dt>- - →</dt>
    <dd>Needs no event: the first branch whose guard holds is taken at once.</dd>
    <dt>/ action</dt>
    <dd>Work done on the way, or on entry to a state.</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt>
    <dd>After Tab reaches the chart, these move from part to part.</dd>
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 8px 16px;
    margin-top: 12px;
    font-size: 0.9375rem;
  }

  dt {
    font: 0.8125rem var(--mono);
  }

  .guard {
    color: var(--good);
  }

  .box {
    padding: 3px 10px;
    border: 2px solid var(--accent);
    border-radius: 9px;
    background: var(--amber);
    color: #2b2620;
    font: 600 0.875rem var(--serif);
  }
</style>
