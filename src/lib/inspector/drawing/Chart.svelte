<!-- @component A drawing as SVG. Given `live`, it lights up and its parts can be chosen. -->
<script lang="ts">
  import type { ChartMarks, GuardMark } from '../running/marks';
  import { dotOf, headOf, pathThrough, type Box, type Drawing, type Point } from './drawing';
  import {
    everyTransition,
    isWithin,
    route,
    type Graph,
    type State,
    type Transition,
  } from './graph';
  import { labelText } from './labels';
  import Letters from './Letters.svelte';
  import { BOXES } from './paint';

  interface Props {
    graph: Graph;
    drawing: Drawing;
    live?: ChartMarks & {
      chosen?: string;
      /** The one part that Tab stops at. */
      stop?: string;
      /** Its line, and the state that it leads to, are picked out. */
      picked?: string;
      /** The timer's bar begins again when this changes. */
      wait?: object;
    };
  }

  let { graph, drawing, live }: Props = $props();

  /** Each drawn part, with what the graph says of it. */
  const joined = <Drawn extends { id: string }, Part extends { id: string }>(
    drawn: Drawn[],
    parts: Part[],
  ): (Drawn & Part)[] =>
    drawn.flatMap((one) =>
      parts.filter(({ id }) => id === one.id).map((part) => ({ ...part, ...one })),
    );

  const states = $derived(joined(drawing.states, graph.states));
  const labels = $derived(joined(drawing.labels, everyTransition(graph)));

  const leafIn = (id: string): string | undefined =>
    live?.leaves.find((leaf) => isWithin(leaf, id));

  const pickedTarget = $derived.by(() => {
    const { target = '' } = labels.find(({ id }) => id === live?.picked) ?? {};
    return states.findLast(({ id }) => isWithin(target, id))?.id;
  });

  /** The frame is always active, so an arrow from it counts only while it is green. */
  const leadsOn = ({ id, source }: Transition): boolean =>
    source === states[0]?.id ? id in (live?.open ?? {}) : Boolean(leafIn(source));

  /** The attributes that make an element a part of a running chart. */
  const partProps = (id: string): Record<string, unknown> | undefined =>
    live && {
      role: 'button',
      tabindex: live.stop === id ? 0 : -1,
      'data-part': id,
      'data-chosen': live.chosen === id || undefined,
      'data-taken': live.path.includes(id) || undefined,
      'data-open': id in live.open || undefined,
    };

  function kindOf({ parent, region, passing }: State, holdsStates: boolean): keyof typeof BOXES {
    if (!parent || region) return region ? 'region' : 'frame';
    return holdsStates ? 'compound' : passing ? 'passing' : 'state';
  }

  function spoken(mark?: GuardMark): string {
    if (mark?.held === undefined) return mark ? '. The guard has not been asked' : '';
    return `. The guard ${mark.now ? 'is' : 'was last'} ${mark.held}`;
  }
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
  preserveAspectRatio={live && 'xMidYMin'}
  role={live ? 'group' : 'img'}
  aria-label="State chart of {states[0]?.name}"
>
  {#each states as state (state.id)}
    {const { id, name, parent, box, words, compound } = $derived(state)}
    {const inner = $derived(words.find(({ style }) => style === 'inner'))}
    {const leaf = $derived(parent && leafIn(id))}
    {const inside = $derived(leaf?.slice(id.length + 1))}
    <g
      class={['state', { compound }]}
      data-state={parent && name}
      data-picked={id === pickedTarget || undefined}
      data-closed={inner && ''}
      aria-current={leaf ? true : undefined}
      aria-label="State {name}{inner && inside ? `, in ${inside}` : ''}"
      {...partProps(id)}
    >
      {@render rect(box, 10, kindOf(state, Boolean(compound || inner)))}
      <Letters words={words.filter((word) => word !== inner)} />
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
  {/each}
  {#each drawing.starts as points (points)}
    <g>
      {@render line(points)}
      <circle {...dotOf(points)} r="5" fill="var(--muted)" />
    </g>
  {/each}
  {#each drawing.arrows as { ids, points } (points)}
    {const along = $derived(labels.filter(({ id }) => ids.includes(id)))}
    <g
      data-taken={ids.some((id) => live?.path.includes(id)) || undefined}
      data-leads-on={along.some(leadsOn) || undefined}
      data-picked={ids.includes(live?.picked ?? '') || undefined}
      data-arrow={ids.join(' ')}
    >
      {@render line(
        points,
        along.every(({ kind }) => kind === 'always'),
      )}
    </g>
  {/each}
  {#each labels as label (label.id)}
    {const { id, guard, box, words } = $derived(label)}
    {const arrow = $derived(drawing.arrows.find(({ ids }) => ids.includes(id)))}
    {const mark = $derived(guard ? live?.guards[guard] : undefined)}
    <g
      class="transition"
      data-transition={id}
      aria-label="{route(graph, label)}: {labelText(label)}{spoken(mark)}"
      {...partProps(id)}
    >
      {@render rect(box, 7, !arrow ? 'inside' : arrow.ids.length > 1 ? 'stacked' : 'label')}
      {#if live?.timed.includes(id)}
        {#key live.wait}{@render rect(box, 7, 'progress')}{/key}
      {/if}
      <Letters {words} {mark} />
    </g>
  {/each}
</svg>
