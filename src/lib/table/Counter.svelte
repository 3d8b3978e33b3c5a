<!-- @component One place in a row: a pebble, which may be a button, or the hollow that it left. -->
<script lang="ts">
  import Pebble, { type Look } from './Pebble.svelte';
  import type { RowScene } from './row-scene.svelte';
  import type { BoardProps } from './scene';

  interface Props extends Pick<BoardProps, 'onselect'> {
    line: RowScene;
    row: number;
    index: number;
    /** For a parent that places the counter itself. */
    class?: string;
    style?: string;
  }

  let { line, row, index, onselect, class: place, style }: Props = $props();

  /** This counter and all to its right; zero or less once it has been taken. */
  const count = $derived(line.size - index);
  const selected = $derived(count > 0 && count <= line.selected);
  const pressed = $derived(selected && !line.claimed);
  const isMarked = $derived(count > 0 && count <= line.marked);
  const look: Look = $derived.by(() => {
    if (count <= 0) return -count < line.vacated ? 'vacated' : 'hollow';
    if (!selected) return 'resting';
    return line.claimed ? 'claimed' : 'selected';
  });
  const reach = $derived(index > 0 && count === line.limit);
  const leaving = $derived(selected && line.leaving);

  /** A selection moves focus to Take. Focusing this counter first would cost a layout. */
  function keepFocus(event: MouseEvent): void {
    if (line.canSelect) event.preventDefault();
  }
</script>

{#if count > 0 && onselect}
  <button
    data-counter={count}
    data-marked={isMarked || undefined}
    aria-label="Row {row + 1}, counter {index + 1}"
    aria-pressed={pressed}
    aria-disabled={!line.canSelect || undefined}
    class={[place, reach && 'reach painted']}
    onmousedown={keepFocus}
    onclick={() => onselect({ row, count: Math.min(count, line.limit) })}
    {style}
  >
    <Pebble {row} {index} {look} {leaving} />
  </button>
{:else}
  <span data-marked={isMarked || undefined} class={place} {style}>
    <Pebble {row} {index} {look} {leaving} />
  </span>
{/if}

<style>
  button,
  span {
    position: relative;
    display: block;
    flex: none;
    width: var(--cell);
    height: var(--cell);
    padding: 0;
    border: 0;
    border-radius: 30%;
    background: none;
    outline-offset: -1px;
  }

  span {
    pointer-events: none;
  }

  /* With a limit on takes, a line stands before the counters that one move can reach. */
  .reach {
    border-radius: 0;
    background: repeating-linear-gradient(var(--edge) 0 4px, transparent 0 8px) left / 2px 100%
      no-repeat;
  }

  /* A pointer beneath and a dashed ring: unlike a selection, the pebble stays down. */
  [data-marked]:not([aria-pressed='true'])::before,
  [data-marked]::after {
    content: '';
    pointer-events: none;
    position: absolute;
  }

  [data-marked]:not([aria-pressed='true'])::before {
    inset: 6% 3%;
    border: 2px dashed var(--ink);
    border-radius: 50%;
  }

  [data-marked]::after {
    inset: auto calc(50% - 6px) -5px;
    height: 7px;
    background: var(--accent);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  /* Hover only nudges what a click would select, and leaves a selected pebble alone. */
  @media (hover: hover) {
    button:not([aria-disabled]) {
      cursor: pointer;
    }

    button[aria-pressed='false']:not([aria-disabled]):hover > :global(::after),
    :global(button:hover) ~ button[aria-pressed='false']:not([aria-disabled]) > :global(::after) {
      translate: 0 -5%;
    }
  }
</style>
