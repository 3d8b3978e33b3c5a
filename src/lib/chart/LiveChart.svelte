<!-- @component The running chart, fitted to its pane or at full size. It is one Tab stop; arrows move within. -->
<script lang="ts">
  import Chart from './Chart.svelte';
  import type { Drawing } from './drawing';
  import type { ChartMarks } from './view';

  interface Props {
    drawing: Drawing;
    marks: ChartMarks;
    /** Of the running timer, in milliseconds. */
    timerLength: number;
    chosen?: string;
    /** A part has focus or was pressed. `onpress` follows for a press alone. */
    onchoose: (id: string) => void;
    onpress: () => void;
  }

  let { drawing, marks, timerLength, chosen, onchoose, onpress }: Props = $props();

  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

  let whole = $state(true);
  let pane: HTMLElement;

  const lit = $derived(marks.active.at(-1));

  function choose({ target, type }: Event): void {
    const id = target instanceof Element && target.closest<SVGElement>('[data-part]')?.dataset.part;
    if (!id) return;
    onchoose(id);
    if (type !== 'focusin') onpress();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (document.documentElement.dataset.input === 'pointer') return;
    if (event.key === 'Enter') choose(event);
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const parts = [...pane.querySelectorAll<SVGElement>('[data-part]')];
    parts.at((parts.findIndex((part) => part === event.target) + step) % parts.length)?.focus();
  }

  // Scrolls the pane alone: scrollIntoView would move the table from under a finger.
  $effect(() => {
    const box = drawing.states.find(({ id }) => id === lit)?.box;
    if (!box || whole) return;
    pane.scrollTo({
      left: box.x + (box.width - pane.clientWidth) / 2,
      top: box.y + (box.height - pane.clientHeight) / 2,
    });
  });
</script>

<div class="frame">
  <button
    class="button small"
    aria-label="Whole chart"
    aria-pressed={whole}
    onclick={() => (whole = !whole)}
  >
    <span translate="no">{whole ? '+' : '−'}</span>
  </button>
  <!-- svelte-ignore a11y_no_static_element_interactions (its parts are the buttons) -->
  <div
    class={['pane', { whole }]}
    style:--timer="{timerLength}ms"
    data-uses-arrows
    onclick={choose}
    onfocusin={choose}
    {onkeydown}
    bind:this={pane}
  >
    <Chart {drawing} live={{ ...marks, chosen, stop: chosen ?? lit }} />
  </div>
</div>

<style>
  .frame {
    position: relative;
  }

  .frame .button {
    position: absolute;
    inset: 32px auto auto 8px;
    width: 44px;
    border-color: var(--edge);
    background: var(--card);
    font-size: 1.25rem;
  }

  .pane {
    height: 100%;
    overflow: auto;
  }

  @media (prefers-reduced-motion: no-preference) {
    .pane {
      scroll-behavior: smooth;
    }
  }

  /* The marks of a chart that is running. They override the drawing's own attributes. */
  :global {
    svg.chart {
      display: block;
    }

    .whole > .chart {
      width: 100%;
      height: 100%;
    }

    .chart .reach {
      fill: none;
      stroke: transparent;
      stroke-width: 16;
    }

    .chart [data-taken] .arrow {
      stroke: var(--accent);
      stroke-width: 2.75;
    }

    .chart [data-taken] .head {
      fill: var(--accent);
    }

    .chart .passed rect {
      stroke: var(--accent);
    }

    .chart .event[data-open] rect {
      fill: var(--good-wash);
      stroke: var(--good);
      stroke-width: 1.5;
    }

    .chart .state[aria-current] rect {
      stroke: var(--accent);
      stroke-width: 3;
    }

    .chart [aria-current]:not(.compound) rect {
      fill: var(--amber);
    }

    .chart [aria-current]:not(.compound) text,
    .chart [aria-current]:not(.compound) + text {
      fill: var(--stone-shade);
    }

    .chart .transition .progress {
      fill: var(--amber);
      fill-opacity: 0.45;
      transform-box: fill-box;
      animation: timer var(--timer) linear;
    }

    @keyframes timer {
      from {
        transform: scaleX(0);
      }
    }

    .chart [role='button'] {
      outline: none;
      cursor: pointer;
    }

    .chart g[data-chosen][role] rect:first-of-type {
      stroke: var(--ink);
      stroke-width: 3;
      stroke-dasharray: 1 5;
      stroke-linecap: round;
    }

    .chart text:is([data-chosen], [role]:hover),
    .chart g:hover > text {
      text-decoration: underline;
    }
  }
</style>
