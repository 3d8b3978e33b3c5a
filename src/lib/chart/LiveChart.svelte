<!-- @component The running chart, large enough to read or else whole. It is one Tab stop; arrows move within. -->
<script lang="ts">
  import Chart from './Chart.svelte';
  import { dragToPan } from './drag';
  import { READABLE, type Drawing } from './drawing';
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

  let whole = $state(false);
  let width = $state(0);
  let chosenPart = $state<Element>();
  let pane: HTMLElement;

  const lit = $derived(marks.active.at(-1));

  function choose({ target, type }: Event): void {
    const part = target instanceof Element && target.closest<SVGElement>('[data-part]');
    if (!part) return;
    chosenPart = part;
    onchoose(part.dataset.part ?? '');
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

  // Keeps the chosen part in view, or else the active state. It scrolls the pane alone:
  // scrollIntoView would move the table from under a finger.
  $effect(() => {
    void [whole, width, lit];
    const part = chosen ? chosenPart : pane.querySelector(`[data-part="${lit}"]`);
    if (!part) return;
    const [box, frame] = [part.getBoundingClientRect(), pane.getBoundingClientRect()];
    const inView =
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom;
    if (chosen && inView) return;
    pane.scrollTo({
      left: pane.scrollLeft + box.x - frame.x + (box.width - frame.width) / 2,
      top: pane.scrollTop + box.y - frame.y + (box.height - frame.height) / 2,
    });
  });
</script>

<div class="frame">
  <button class="button small" aria-pressed={whole} onclick={() => (whole = !whole)}>
    Whole chart
  </button>
  <!-- svelte-ignore a11y_no_static_element_interactions (its parts are the buttons) -->
  <div
    class="pane"
    style:--timer="{timerLength}ms"
    style:--least="{whole ? 0 : drawing.width * READABLE}px"
    style:--shape={drawing.width / drawing.height}
    data-uses-arrows
    onclick={choose}
    onfocusin={choose}
    {onkeydown}
    bind:this={pane}
    bind:clientWidth={width}
    {@attach dragToPan}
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
    inset: 6px auto auto 6px;
    z-index: 1;
    min-height: 36px;
    padding-inline: 10px;
    font-size: 0.75rem;
  }

  .button[aria-pressed='false'] {
    background: var(--card);
  }

  .pane {
    container-type: size;
    height: 100%;
    overflow: auto;
    cursor: grab;
    user-select: none;
    -webkit-user-select: none;
  }

  .pane > :global(svg) {
    display: block;
    width: max(var(--least), min(100cqw, (100cqh - 1px) * var(--shape)));
    height: auto;
    margin-inline: auto;
  }

  @media (prefers-reduced-motion: no-preference) {
    .pane {
      scroll-behavior: smooth;
    }
  }

  /* The marks of a chart that is running. They override the drawing's own attributes. */
  :global {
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
