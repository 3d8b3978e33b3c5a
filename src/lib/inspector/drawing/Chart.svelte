<!-- @component A drawing as SVG. Given `live`, it lights up and its parts can be chosen. -->
<script lang="ts">
  import { dotOf, headOf, pathThrough, type Box, type Drawing, type Point } from './drawing';
  import { isWithin, route, type Graph } from './graph';
  import { fullLabel, type Lettering } from './labels';
  import Letters, { partProps, type Live } from './Letters.svelte';
  import { BOXES } from './paint';

  let { graph, drawing, live }: { graph: Graph; drawing: Drawing; live?: Live } = $props();

  const states = $derived(
    drawing.states.flatMap((drawn) =>
      graph.states.filter(({ id }) => id === drawn.id).map((state) => ({ ...state, ...drawn })),
    ),
  );
  const arrows = $derived(
    drawing.transitions.flatMap((drawn) =>
      graph.transitions
        .filter(({ id }) => id === drawn.id)
        .map((arrow) => ({ ...arrow, ...drawn })),
    ),
  );
  const passed = $derived(
    arrows.filter(({ id }) => live?.path.includes(id)).map(({ target }) => target),
  );

  const leafIn = (id: string): string | undefined =>
    live?.leaves.find((leaf) => isWithin(leaf, id));
  /** Words that can be pressed are parts of their own, so they are drawn outside their owner's group. */
  const split = (words: Lettering[]): [Lettering[], Lettering[]] => [
    words.filter(({ part, style }) => !(live && part) && style !== 'inner'),
    words.filter(({ part }) => live && part),
  ];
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

{#snippet line(points: Point[], dashed = false)}
  <path
    class="arrow"
    d={pathThrough(points)}
    fill="none"
    stroke="var(--muted)"
    stroke-dasharray={dashed ? '5 3' : undefined}
  />
  <path class="head" d={headOf(points)} fill="var(--muted)" />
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
  aria-label="State chart of {states[0]?.name}"
>
  {#each states as { id, name, parent, box, words, compound, region, passing } (id)}
    {const [own, parts] = $derived(split(words))}
    {const inner = $derived(words.find(({ style }) => style === 'inner'))}
    {const leaf = $derived(parent && leafIn(id))}
    {const inside = $derived(leaf?.slice(id.length + 1))}
    <g
      class={['state', { compound, passed: passed.includes(id) }]}
      data-state={parent && name}
      data-closed={inner && ''}
      aria-current={leaf ? true : undefined}
      aria-label="State {name}{inner && inside ? `, in ${inside}` : ''}"
      {...partProps(id, live)}
    >
      {@render rect(
        box,
        10,
        !parent
          ? 'frame'
          : region
            ? 'region'
            : compound || inner
              ? 'compound'
              : passing
                ? 'passing'
                : 'state',
      )}
      <Letters words={own} />
      {#if inner}
        {#key inside}
          <text
            x={inner.x}
            y={inner.y}
            text-anchor="middle"
            data-state={inside && `${name}.${inside}`}
            aria-current={inside ? true : undefined}
          >
            {inside ?? '···'}
          </text>
        {/key}
      {/if}
    </g>
    <Letters words={parts} {live} />
  {/each}
  {#each drawing.starts as points (points)}
    <g>
      {@render line(points)}
      <circle {...dotOf(points)} r="5" fill="var(--muted)" />
    </g>
  {/each}
  {#each arrows as arrow (arrow.id)}
    {const { id, kind, box, points, words } = $derived(arrow)}
    {const [own, parts] = $derived(split(words))}
    {const label = $derived(fullLabel(arrow).map(({ text }) => text))}
    <g
      class={['transition', kind]}
      data-transition={id}
      aria-label="Arrow from {route(graph, arrow)}: {label.join(' ')}"
      {...partProps(id, live)}
    >
      <!-- A wider, unseen line that a finger can hit. -->
      {#if live}<path class="reach" d={pathThrough(points)} />{/if}
      {@render line(points, kind === 'always')}
      {@render rect(box, 7, 'label')}
      {#if live?.timed.includes(id)}{@render rect(box, 7, 'progress')}{/if}
      <Letters words={own} />
    </g>
    <Letters words={parts} {live} />
  {/each}
</svg>
