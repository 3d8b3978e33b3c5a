<!-- @component A drawing as SVG. Given `live`, it lights up and its parts can be chosen. -->
<script lang="ts">
  import {
    headOf,
    LINE_HEIGHT,
    pathThrough,
    type Box,
    type Drawing,
    type Label,
    type Point,
  } from './drawing';
  import { route } from './graph';
  import { BOXES, LETTERING } from './paint';
  import type { ChartMarks } from './view';

  interface Live extends ChartMarks {
    chosen?: string;
    /** The one part that Tab stops at. */
    stop?: string;
  }

  let { drawing, live }: { drawing: Drawing; live?: Live } = $props();

  const passed = $derived(
    drawing.transitions.filter(({ id }) => live?.path.includes(id)).map(({ target }) => target),
  );

  const role = $derived(live && 'button');
  const tabindex = (id?: string): number | undefined => live && (live.stop === id ? 0 : -1);
  const chosen = (id?: string): true | undefined => (live && live.chosen === id) || undefined;
</script>

{#snippet rect({ x, y, width, height }: Box, rx: number, kind: keyof typeof BOXES)}<rect
    class={kind === 'progress' ? kind : undefined}
    fill={BOXES[kind].fill}
    stroke={BOXES[kind].stroke}
    stroke-dasharray={BOXES[kind].dashes}
    {x}
    {y}
    {width}
    {height}
    {rx}
  />{/snippet}

{#snippet arrow(points: Point[], dashed = false)}
  <path
    class="arrow"
    d={pathThrough(points)}
    fill="none"
    stroke="var(--muted)"
    stroke-dasharray={dashed ? '5 3' : undefined}
  />
  <path class="head" d={headOf(points)} fill="var(--muted)" />
{/snippet}

<!-- A guard or an action is a part of its own, so it is drawn outside its owner's group. -->
{#snippet words(lines: Label[], box: Box, named: boolean, corner = false)}
  {#each lines as { text, style, part: id }, index (index)}
    {#if Boolean(id) === named}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a button whenever it has one) -->
      <text
        fill={LETTERING[style].fill}
        font-family={LETTERING[style].family}
        font-size={LETTERING[style].size}
        font-weight={LETTERING[style].weight}
        x={corner ? box.x + 10 : box.x + box.width / 2}
        y={box.y +
          (corner ? 6 : (box.height - lines.length * LINE_HEIGHT) / 2) +
          index * LINE_HEIGHT +
          12}
        text-anchor={corner ? 'start' : 'middle'}
        role={id && role}
        tabindex={id ? tabindex(id) : undefined}
        data-part={live && id}
        data-chosen={id && chosen(id)}
        aria-label={live && id}
      >
        {text}
      </text>
    {/if}
  {/each}
{/snippet}

<svg
  xmlns="http://www.w3.org/2000/svg"
  class="chart"
  viewBox="0 0 {drawing.width} {drawing.height}"
  width={drawing.width}
  height={drawing.height}
  fill="var(--ink)"
  stroke="none"
  font-family="var(--mono)"
  font-size="13"
  role={live ? 'group' : 'img'}
  aria-label="State chart of {drawing.states[0]?.name}"
>
  {#each drawing.states as { id, name, parent, box, lines, compound, region } (id)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a button whenever it has one) -->
    <g
      class={['state', { compound, passed: passed.includes(id) }]}
      data-state={parent && name}
      aria-current={(parent && live?.active.includes(id)) || undefined}
      {role}
      tabindex={tabindex(id)}
      data-part={live && id}
      data-chosen={chosen(id)}
      aria-label="State {name}"
    >
      {@render rect(
        box,
        10,
        !parent ? 'frame' : region ? 'region' : compound ? 'compound' : 'state',
      )}
      {@render words(lines, box, false, compound)}
    </g>
    <!-- A little lower, so that a press in the middle chooses the state. -->
    {@render words(lines, { ...box, y: box.y + (live ? 5 : 0) }, true, compound)}
  {/each}
  {#each drawing.starts as points (points)}
    <g>
      {@render arrow(points)}
      <circle cx={points[0]?.x} cy={(points[0]?.y ?? 0) - 5} r="5" fill="var(--muted)" />
    </g>
  {/each}
  {#each drawing.transitions as transition (transition.id)}
    {const { id, kind, box, points, lines } = $derived(transition)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a button whenever it has one) -->
    <g
      class={['transition', kind]}
      data-transition={id}
      data-taken={live?.path.includes(id) || undefined}
      data-open={live?.open.includes(id) || undefined}
      {role}
      tabindex={tabindex(id)}
      data-part={live && id}
      data-chosen={chosen(id)}
      aria-label={`Arrow from ${route(drawing, transition)}: ${lines.map(({ text }) => text).join(' ')}`}
    >
      <!-- A wider, unseen line that a finger can hit. -->
      {#if live}<path class="reach" d={pathThrough(points)} />{/if}
      {@render arrow(points, kind === 'always')}
      {@render rect(box, 7, 'label')}
      {#if kind === 'after' && live?.open.includes(id)}{@render rect(box, 7, 'progress')}{/if}
      {@render words(lines, box, false)}
    </g>
    {@render words(lines, box, true)}
  {/each}
</svg>
