<!-- @component Words on a chart. Given `live`, each is a part that can be chosen, and a guard shows its value. -->
<script module lang="ts">
  import type { ChartMarks } from '../running/marks';

  export interface Live extends ChartMarks {
    chosen?: string;
    /** The one part that Tab stops at. */
    stop?: string;
  }

  /** The attributes that make an element a part of a running chart. */
  export function partProps(id?: string, live?: Live): Record<string, unknown> {
    if (!id || !live) return {};
    return {
      role: 'button',
      tabindex: live.stop === id ? 0 : -1,
      'data-part': id,
      'data-chosen': live.chosen === id || undefined,
      'data-taken': live.path.includes(id) || undefined,
      'data-open': id in live.open || undefined,
    };
  }
</script>

<script lang="ts">
  import type { Lettering } from './labels';
  import { LETTERING } from './paint';

  let { words, live }: { words: Lettering[]; live?: Live } = $props();

  function reading({ style, part, text }: Lettering): {
    name?: string;
    mark?: string;
    value?: boolean;
  } {
    if (!live || style !== 'guard') return { name: live && style === 'action' ? part : undefined };
    const [value, last] = [live.values, live.answers].map((known) => known[text.slice(1, -1)]);
    if (value !== undefined) return { name: `${part}: ${value}`, mark: value ? '✓' : '✗', value };
    if (last === undefined) return { name: `${part}: needs an event, and has had none`, mark: '?' };
    return { name: `${part}: its last answer was ${last}`, mark: last ? '✓' : '✗' };
  }
</script>

{#each words as word, index (index)}
  {const { text, style, part, x, y, anchor } = $derived(word)}
  {const { name, mark, value } = $derived(reading(word))}
  <text
    fill={LETTERING[style].fill}
    font-family={LETTERING[style].family}
    font-size={LETTERING[style].size}
    font-weight={LETTERING[style].weight}
    {x}
    {y}
    text-anchor={anchor}
    aria-label={name}
    {...partProps(part, live)}
  >
    {text}{#if mark}{#key mark}<tspan class="mark" dx="3" data-value={value}>
          {mark}
        </tspan>{/key}{/if}
  </text>
{/each}
