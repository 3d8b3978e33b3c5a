<!-- @component The running chart: all its states where they can be read, or else its top level. It is one Tab stop; arrows move within. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Chart from '../drawing/Chart.svelte';
  import type { Drawn } from '../charts.server';
  import { dragToPan } from './drag';
  import { READABLE } from '../drawing/drawing';
  import { isWithin, type Graph } from '../drawing/graph';
  import '../drawing/marks.css';
  import type { ChartMarks } from '../running/marks';

  interface Props {
    graph: Graph;
    drawn: Drawn;
    marks: ChartMarks;
    /** Of the running timer, in milliseconds. */
    timerLength: number;
    chosen?: string;
    /** A part has focus. */
    onchoose: (id: string) => void;
    onpress: (id: string) => void;
    /** Stands over the chart. */
    children: Snippet;
  }

  let { graph, drawn, marks, timerLength, chosen, onchoose, onpress, children }: Props = $props();

  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

  let [width, height] = $state([0, 0]);
  /** The drawing whose states someone has asked to see. */
  let opened = $state.raw<Drawn>();
  let pane: HTMLElement;

  // Before the pane is measured, and without scripts, the whole chart shrinks to fit it.
  const fits = $derived(
    !width || (drawn.whole.width * READABLE <= width && drawn.whole.height * READABLE <= height),
  );
  const drawing = $derived(fits || opened === drawn ? drawn.whole : drawn.top);
  const lit = $derived(
    drawing.states.findLast(({ id }) => isWithin(marks.leaves[0] ?? '', id))?.id,
  );
  const stop = $derived(
    [...drawing.states, ...drawing.transitions].some(({ id }) => id === chosen) ? chosen : lit,
  );

  const partAt = (target: unknown): SVGElement | null =>
    target instanceof Element ? target.closest('[data-part]') : null;

  function press({ target }: Event): void {
    const { part, closed } = partAt(target)?.dataset ?? {};
    if (!part) return;
    if (closed === undefined) return onpress(part);
    opened = drawn;
    onchoose(part);
  }

  function onfocusin({ target }: Event): void {
    const { part } = partAt(target)?.dataset ?? {};
    if (part) onchoose(part);
  }

  function onkeydown(event: KeyboardEvent): void {
    // After a pointer press, the keys stay with the page's own view.
    if (document.documentElement.dataset.input === 'pointer') return;
    const step = STEPS[event.key];
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!step) return press(event);
    const parts = [...pane.querySelectorAll<SVGElement>('[data-part]')];
    parts.at((parts.findIndex((part) => part === event.target) + step) % parts.length)?.focus();
  }

  /** It scrolls the pane alone: scrollIntoView would move the page from under a finger. */
  function bringIntoView(id?: string): void {
    const box = pane?.querySelector(`[data-part="${id}"]`)?.getBoundingClientRect();
    const frame = pane?.getBoundingClientRect();
    if (!box) return;
    if (box.left < frame.left || box.right > frame.right)
      pane.scrollLeft += box.x - frame.x + (box.width - frame.width) / 2;
    if (box.top < frame.top || box.bottom > frame.bottom)
      pane.scrollTop += box.y - frame.y + Math.min(0, box.height - frame.height) / 2;
  }

  const followed = $derived(chosen?.includes(' ') ? undefined : stop);

  $effect(() => {
    void [drawing, width];
    const id = followed;
    void tick().then(() => bringIntoView(id));
  });
</script>

<div class="head">
  {@render children()}
  <p class="key">
    <span>Press a green event to send it.</span>
    <span class="wide"><b>✓</b> <i>✗</i> a guard now; if grey, its last answer.</span>
  </p>
  {#if !fits}
    <button
      class="button"
      aria-pressed={opened === drawn}
      onclick={() => (opened = opened === drawn ? undefined : drawn)}
    >
      Detail
    </button>
  {/if}
</div>
<!-- svelte-ignore a11y_no_static_element_interactions (its parts are the buttons) -->
<div
  class="pane"
  style:--timer="{timerLength}ms"
  style:--least="{width && drawing.width * READABLE}px"
  style:--most="{drawing.width * 1.35}px"
  style:--shape={drawing.width / drawing.height}
  data-uses-arrows
  onclick={press}
  {onfocusin}
  {onkeydown}
  bind:this={pane}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  {@attach dragToPan}
>
  <Chart {graph} {drawing} live={{ ...marks, chosen, stop }} />
</div>

<style>
  .head {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 4px;
    min-height: 28px;
  }

  .key {
    flex: 1 0 7rem;
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 1.2;
    text-align: right;

    & span {
      display: block;
    }

    & b {
      color: var(--good);
    }

    & i {
      color: var(--bad);
      font-style: normal;
    }
  }

  @media (max-width: 40em) {
    .key .wide,
    :global(:has(li + li)) + .key {
      display: none;
    }
  }

  .button {
    min-height: 28px;
    padding: 0 10px;
    border-radius: 8px;
    font-size: 0.75rem;
  }

  .pane {
    container-type: size;
    display: flex;
    overflow: auto;
    user-select: none;
    -webkit-user-select: none;
  }

  .pane > :global(svg) {
    flex: none;
    width: clamp(var(--least), min(100cqw, (100cqh - 1px) * var(--shape)), var(--most));
    height: auto;
    margin: 0 auto auto;
  }
</style>
