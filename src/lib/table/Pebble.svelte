<!-- @component One place on the table: a pebble, or the hollow that it left. Fills its parent. -->
<script lang="ts" module>
  /** `claimed` is the computer's selection. `vacated` is a hollow left by the latest move. */
  export type Look = 'resting' | 'selected' | 'claimed' | 'vacated' | 'hollow';
</script>

<script lang="ts">
  import { pebbleShape } from './pebble-shape';

  interface Props {
    row: number;
    index: number;
    look?: Look;
    leaving?: boolean;
  }

  let { row, index, look = 'resting', leaving }: Props = $props();

  const shape = $derived(pebbleShape(row, index));
  const gone = $derived(look === 'vacated' || look === 'hollow');
</script>

<span class={[gone ? 'dent' : 'pebble', { leaving }]} data-look={look} style={shape}></span>

<style>
  span {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    /* A raised pebble must not take a press that is meant for what lies under it. */
    pointer-events: none;
    print-color-adjust: exact;
  }

  span::after {
    content: '';
    position: absolute;
    inset: var(--girth);
    border-radius: var(--outline);
    rotate: var(--tilt);
  }

  /* The shadow stays on the table when the stone rises. */
  .pebble::before {
    content: '';
    position: absolute;
    inset: 38% 0 2% 6%;
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--shade) 55%, transparent) 30%,
      color-mix(in srgb, var(--shade) 14%, transparent) 75%,
      transparent
    );
  }

  .pebble::after {
    --light: color-mix(in srgb, var(--stone-light) 50%, transparent);
    --dark: color-mix(in srgb, var(--stone-shade) 40%, transparent);
    background:
      radial-gradient(52% 42% at 36% 24%, var(--light), transparent),
      radial-gradient(95% 95% at 40% 28%, transparent 42%, var(--dark)),
      radial-gradient(
          45% 40% at var(--cloud),
          color-mix(in srgb, var(--stone-light) 20%, transparent),
          transparent
        )
        var(--stone);
    box-shadow:
      inset 0 1px 1px var(--light),
      0 1px 2px color-mix(in srgb, var(--shade) 45%, transparent);
    transition:
      translate 130ms ease-out,
      scale 130ms ease-out;
  }

  /* Dozens at once must be cheap to paint, or they delay the answer to a tap. */
  :where(:global([data-crowded])) .pebble::before {
    content: none;
  }

  :where(:global([data-crowded])) .pebble::after {
    background: radial-gradient(90% 90% at 36% 26%, var(--light), transparent 46%, var(--dark))
      var(--stone);
    box-shadow: 0 2px 0 color-mix(in srgb, var(--shade) 25%, transparent);
    transition: none;
  }

  /* aria-pressed is all that a tap sets while the page is loading. It shrinks, so rings stay apart. */
  .pebble[data-look='selected']::after,
  :global([aria-pressed='true']) > .pebble::after {
    translate: 0 -22%;
    scale: 0.88;
    box-shadow:
      0 0 0 1.5px var(--tray),
      0 0 0 calc(2.5px + var(--cell) * 0.03) var(--ink);
  }

  /* The computer's counters rise with a cross, and no ring. */
  .pebble[data-look='claimed']::after {
    content: '×';
    display: grid;
    place-content: center;
    color: var(--stone-shade);
    font: 700 calc(var(--cell) * 0.62) / 1 var(--sans);
    translate: 0 -26%;
    rotate: none;
  }

  .leaving {
    animation: leave var(--lift) ease-in forwards var(--leaving, running);
  }

  /* Take was pressed while the page loads. See early-tap.head.ts. */
  :global([data-loading] [data-taken] [aria-pressed='true']) > .pebble {
    opacity: 0.35;
  }

  /* Not data-phase, or every change of phase would restyle every pebble. */
  :global([data-dealing]) .pebble {
    animation: deal calc(var(--deal) * 0.65) calc(var(--order) * var(--deal) * 0.04) ease-out
      backwards;
  }

  .dent::after {
    background: var(--dent);
    box-shadow:
      inset 0 2px 4px color-mix(in srgb, var(--shade) 22%, transparent),
      0 1px 0 var(--glint);
    scale: 0.84;
  }

  .dent[data-look='vacated']::after {
    border: 2px dotted color-mix(in srgb, var(--stone) 70%, var(--ink));
  }

  :global([data-won]) .dent::after {
    animation: ripple 700ms calc(var(--order) * 60ms) ease-in-out;
  }

  @keyframes leave {
    to {
      opacity: 0;
      translate: 0 -30%;
    }
  }

  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 -18%;
    }
  }

  @keyframes ripple {
    40% {
      background: var(--stone);
      scale: 1;
    }
  }

  @media (forced-colors: active) {
    span::after {
      forced-color-adjust: none;
    }

    .pebble::after {
      background: CanvasText;
    }

    .pebble[data-look='claimed']::after {
      color: Canvas;
    }

    .pebble[data-look='selected']::after,
    :global([aria-pressed='true']) > .pebble::after {
      background: Highlight;
      box-shadow:
        0 0 0 2px Canvas,
        0 0 0 5px CanvasText;
    }

    .dent::after {
      border: 1px solid GrayText;
    }
  }
</style>
