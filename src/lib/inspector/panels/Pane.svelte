<!-- @component The whole chart where it can be read, or else the smaller drawing, made to fit. It is one Tab stop; arrow keys move within. -->
<script lang="ts">
  import type { Drawn } from '../charts.server';
  import Chart from '../drawing/Chart.svelte';
  import { READABLE, scaleIn } from '../drawing/drawing';
  import { isWithin, type Graph } from '../drawing/graph';
  import '../drawing/marks.css';
  import type { ChartMarks } from '../running/marks';

  interface Props {
    graph: Graph;
    drawings: Drawn['drawings'];
    marks: ChartMarks;
    /** Of the running timer, in milliseconds. */
    timerLength: number;
    chosen?: string;
    /** A part has focus. */
    onchoose: (id: string) => void;
    /** `closed` is true for a box whose states are not drawn. */
    onpress: (id: string, closed: boolean) => void;
  }

  let { graph, drawings, marks, timerLength, chosen, onchoose, onpress }: Props = $props();

  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

  let [width, height] = $state([0, 0]);
  let pane: HTMLElement;
  let pointed = $state<string>();

  // Before the pane is measured, and without scripts, the whole chart shrinks to fit it.
  const [whole, smaller] = $derived(drawings);
  const drawing = $derived(
    smaller && width && scaleIn({ width, height }, whole) < READABLE ? smaller : whole,
  );
  const lit = $derived(
    drawing.states.findLast(({ id }) => isWithin(marks.leaves[0] ?? '', id))?.id,
  );
  const stop = $derived(
    [...drawing.states, ...drawing.labels].some(({ id }) => id === chosen) ? chosen : lit,
  );

  const [timer, length] = $derived([marks.timer, timerLength]);
  /** A new timer, or a new speed, begins the wait again. */
  const wait = $derived({ timer, length });

  const partAt = (target: unknown): SVGElement | null =>
    target instanceof Element ? target.closest('[data-part]') : null;

  function press({ target }: Event): void {
    const { part, closed } = partAt(target)?.dataset ?? {};
    if (part) onpress(part, closed !== undefined);
  }

  function onfocusin({ target }: Event): void {
    const { part } = partAt(target)?.dataset ?? {};
    pointed = undefined;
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
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (its parts are the buttons) -->
<div
  style:--timer="{timerLength}ms"
  data-uses-arrows
  onclick={press}
  {onfocusin}
  {onkeydown}
  onpointerover={({ target }) => (pointed = partAt(target)?.dataset.part)}
  onpointerleave={() => (pointed = undefined)}
  bind:this={pane}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <Chart {graph} {drawing} live={{ ...marks, chosen, stop, wait, picked: pointed ?? chosen }} />
</div>

<style>
  div {
    contain: size;
    height: 100%;
    user-select: none;
    -webkit-user-select: none;
  }

  div > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
