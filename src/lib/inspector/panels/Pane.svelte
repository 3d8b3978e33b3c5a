<!-- @component The first of some drawings that can be read whole, or else the last, to pan. It is one Tab stop; arrow keys move within. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Drawn } from '../charts.server';
  import Chart from '../drawing/Chart.svelte';
  import { READABLE, scaleIn, type Drawing } from '../drawing/drawing';
  import { isWithin, type Graph } from '../drawing/graph';
  import '../drawing/marks.css';
  import type { ChartMarks } from '../running/marks';
  import { dragToPan } from './drag';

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

  // Before the pane is measured, and without scripts, the whole chart shrinks to fit it.
  const drawing = $derived(
    drawings.find(
      (one) => !width || one === drawings.at(-1) || scaleIn({ width, height }, one) >= READABLE,
    ) ?? drawings[0],
  );
  const lit = $derived(
    drawing.states.findLast(({ id }) => isWithin(marks.leaves[0] ?? '', id))?.id,
  );
  const stop = $derived(
    [...drawing.states, ...drawing.labels].some(({ id }) => id === chosen) ? chosen : lit,
  );

  const partAt = (target: unknown): SVGElement | null =>
    target instanceof Element ? target.closest('[data-part]') : null;

  function press({ target }: Event): void {
    const { part, closed } = partAt(target)?.dataset ?? {};
    if (part) onpress(part, closed !== undefined);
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
      pane.scrollLeft += box.x - frame.x + Math.min(0, box.width - frame.width) / 2;
    if (box.top < frame.top || box.bottom > frame.bottom)
      pane.scrollTop += box.y - frame.y + Math.min(0, box.height - frame.height) / 2;
  }

  const pan = (): string => `${pane?.scrollLeft} ${pane?.scrollTop}`;
  /** What was last brought into view, and the pan that this gave. */
  let followed: { drawing: Drawing; id?: string; pan: string } | undefined;

  $effect(() => {
    void [width, height];
    const now = { drawing, id: stop };
    // A resize alone keeps a pan that the reader has made.
    if (followed?.drawing === drawing && followed.id === stop && followed.pan !== pan()) return;
    void tick().then(() => {
      bringIntoView(now.id);
      followed = { ...now, pan: pan() };
    });
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (its parts are the buttons) -->
<div
  style:--timer="{timerLength}ms"
  style:--least="{width && drawing.width * READABLE}px"
  style:--most="{drawing.width * 2}px"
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
  div {
    container-type: size;
    display: flex;
    overflow: auto;
    user-select: none;
    -webkit-user-select: none;
  }

  div > :global(svg) {
    flex: none;
    width: clamp(
      var(--least) * var(--readable, 1),
      min(100cqw, (100cqh - 1px) * var(--shape)),
      var(--most)
    );
    height: auto;
    margin: 0 auto auto;
  }
</style>
