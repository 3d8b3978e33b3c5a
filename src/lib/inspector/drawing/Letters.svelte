<!-- @component Words on a chart. A guard may be followed by its mark. -->
<script lang="ts">
  import type { GuardMark } from '../running/marks';
  import type { Lettering } from './drawing';
  import { LETTERING } from './paint';

  let { words, mark }: { words: Lettering[]; mark?: GuardMark } = $props();

  const sign = $derived(mark?.held === undefined ? '?' : mark.held ? '✓' : '✗');
</script>

{#each words as { text, style, x, y, anchor }, index (index)}
  <text
    fill={LETTERING[style].fill}
    font-family={LETTERING[style].family}
    font-size={LETTERING[style].size}
    font-weight={LETTERING[style].weight}
    {x}
    {y}
    text-anchor={anchor}
  >
    {text}{#if mark && style === 'guard'}{#key sign}<tspan
          class="mark"
          dx="3"
          data-value={mark.now ? mark.held : undefined}
        >
          {sign}
        </tspan>{/key}{/if}
  </text>
{/each}
