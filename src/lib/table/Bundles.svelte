<!--
  @component The pebbles, regrouped into columns of bundles. Selected pebbles are held above their
  row, and the rest regroup at once, to show what the move would leave.
-->
<script lang="ts">
  import { splitWords } from '$lib/explain/bundles';
  import { leftOver, type Bundle } from '$lib/nim/bundles';
  import { play, rowSize, rowSizes } from '$lib/nim/rules';
  import { rowValues } from '$lib/nim/strategy';
  import Text from '$lib/ui/Text.svelte';
  import { countIn, layoutFor, looseSpots, spotsFor } from './bundle-layout';
  import Counter from './Counter.svelte';
  import { dropSecondPress } from '$lib/ui/double-press';
  import Row from './Row.svelte';
  import { RowScene } from './row-scene.svelte';
  import type { BoardProps, BundleMarks } from './scene';
  import Tray from './Tray.svelte';

  interface Props extends BoardProps {
    marks: BundleMarks;
    /** Keeps each row to one line wherever it can, to save height. */
    flat?: boolean;
    /** Makes each bundle a button. */
    onpoint?: (bundle: Bundle) => void;
  }

  let { scene, marks, flat, marked, coveredRow, onselect, onclear, onpoint }: Props = $props();

  let lineWidth = $state(0);

  const { position, selection } = $derived(scene);
  const layout = $derived(
    layoutFor(scene.start, lineWidth < 372 ? 9 : lineWidth < (flat ? 500 : 800) ? 15 : 31),
  );
  const left = $derived(selection ? play(position, selection) : position);
  const spare = $derived(marks.judged ? leftOver(rowValues(left), marked?.row) : []);
  const ringed = $derived(marks.ringed ?? spare);
  const loose = $derived(marks.loose ?? 0);
  const lines = $derived(
    marks.loose === undefined
      ? layout.lines
      : (looseSpots(layout, rowSize(position, 0)).at(-1)?.y ?? 0) + 1,
  );
</script>

<!-- The first tap regroups the pebbles, so a second one would land on another. -->
<Tray {scene} {onclear} onclickcapture={(click) => click.detail > 0 && dropSecondPress(click)}>
  <div class="heads" aria-hidden="true" style:--span={layout.width} style:--lines={lines}>
    <div class="line" bind:clientWidth={lineWidth}>
      {#each layout.columns as { size, x, width } (size)}
        {const judged = $derived(marks.judged && size > 0)}
        {const unpaired = $derived(spare.some((bundle) => bundle.size === size))}
        <p class={['slot', { judged, ringed: unpaired }]} style="--x:{x};--width:{width}">
          <Text value={size ? `${size}s${judged ? (unpaired ? '✗' : '✓') : ''}` : 'aside'} />
        </p>
      {/each}
    </div>
  </div>
  {#each rowSizes(position) as length, row (row)}
    {const bundled = $derived(rowSize(left, row) - loose)}
    {const spots = $derived([...spotsFor(layout, bundled), ...looseSpots(layout, loose)])}
    {const line = new RowScene(row, () => ({ scene, marked }))}
    <Row {row} size={length} covered={row === coveredRow}>
      <div
        class="line pebbles"
        style="--span:{layout.width};--lines:{lines};--folds:{layout.lines};--length:{length}"
        style:--held={length - spots.length}
      >
        {#if !loose}
          <span class="unseen"><Text value={splitWords(bundled % layout.group)} /></span>
        {/if}
        {#each layout.columns as { size, x, width } (size)}
          {const full = $derived(countIn(layout, size, bundled) > 0)}
          {const ring = $derived(ringed.some((one) => one.row === row && one.size === size))}
          {const look = $derived(['slot', { full, ringed: ring }])}
          {#if onpoint && full && row !== coveredRow}
            <button
              class={look}
              style="--x:{x};--width:{width}"
              aria-label="Row {row + 1}, bundle of {size}"
              onclick={() => onpoint({ row, size })}
            ></button>
          {:else}
            <div class={look} style="--x:{x};--width:{width}"></div>
          {/if}
        {/each}
        {#each { length }, index (index)}
          {const spot = $derived(spots[index])}
          <Counter
            {line}
            {row}
            {index}
            {onselect}
            class={spot ? 'in-bundle' : 'in-hand'}
            style="--index:{index};--x:{spot?.x ?? 0};--y:{spot?.y ?? 0}"
          />
        {/each}
      </div>
    </Row>
  {/each}
</Tray>

<style>
  .line {
    --small: max(min(24px, var(--row-room) * var(--hand-share, 9)), var(--unit) * 0.5);
    --hand: min(var(--label-size) * 1.9, var(--row-room) * var(--hand-share, 9));
    /* Held pebbles share the line of the row's name, or else have one of their own. */
    --tallest: calc(
      (
          var(--row-room) - var(--label-size) * 2.2 / var(--rows) - var(--hand) - 1.7 *
            var(--row-gap) - 4px
        ) /
        var(--lines)
    );
    --unit: min(
      var(--lane) / max(7, var(--span)),
      var(--largest-cell) * 3 / (2 + var(--lines)),
      max(var(--smallest-cell), var(--tallest))
    );
    --wide: calc(var(--span) * var(--unit));
    --margin: calc((var(--lane) - var(--wide)) / 2);
    position: relative;
  }

  .heads {
    z-index: 1;
    padding: 4px var(--indent) 0;
  }

  .heads .line {
    --left: var(--margin);
    height: 1.6em;
    font-size: min(var(--label-size) * 1.2, var(--unit) * var(--head-share, 0.42));
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
    white-space: nowrap;
  }

  .slot {
    position: absolute;
    top: 0;
    left: calc(var(--left) + var(--x) * var(--unit));
    width: calc(var(--width) * var(--unit));
    height: calc(var(--folds) * var(--unit));
    padding: 0;
    border: 0;
    border-radius: min(var(--unit) * 0.45, 24px);
    background: var(--dent);
  }

  button {
    cursor: pointer;
  }

  .heads .slot {
    border-radius: 10px;
    background: var(--paper);
  }

  .heads .judged {
    background: var(--good-wash);
    color: var(--good);
  }

  .full {
    box-shadow: 0 0 0 1px var(--edge);
    background: var(--card);
  }

  .line .slot.ringed {
    outline: 3px solid var(--accent);
    outline-offset: -1px;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .heads .slot.ringed {
    outline: none;
  }

  .pebbles {
    --left: 0px;
    width: var(--wide);
    height: calc(var(--lines) * var(--unit));
    margin: min(var(--indent), var(--hand)) 0 3px;
  }

  .pebbles > :global(:is(.in-bundle, .in-hand)) {
    --cell: var(--unit);
    position: absolute;
    top: 0;
    left: 0;
    translate: calc(var(--x) * var(--unit)) calc(var(--y) * var(--unit));
    transition: translate 300ms ease-out;
  }

  .pebbles > :global(button:is(.in-bundle, .in-hand)) {
    animation: gather 600ms ease-in-out;
  }

  .pebbles > :global(.in-hand) {
    --cell: var(--small);
    --pitch: min(var(--small) + 3px, (var(--wide) + var(--margin) - 90px) / var(--held));
    translate: calc(var(--wide) - 34px - (var(--length) - var(--index)) * var(--pitch))
      calc(4px - var(--small));
  }

  /* From a plain, centred row. */
  @keyframes gather {
    0%,
    25% {
      translate: calc(
          var(--wide) / 2 + (var(--index) - var(--length) / 2) *
            min(var(--unit), var(--wide) / var(--length))
        )
        0;
    }
  }

  @media (forced-colors: active) {
    .full {
      border: 1px solid;
    }
  }
</style>
