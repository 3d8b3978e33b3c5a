<!-- @component The frame that a page puts its board and controls in. A sheet in layouts/ arranges them. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { focusMainButton, whenFocusIsLost } from './focus';
  import './layouts/table.css';

  interface Props {
    layout: 'game' | 'lesson' | 'study' | 'projector' | 'inspector';
    phase: string;
    /** Before the board. */
    lead?: Snippet;
    children: Snippet;
    /** After the controls. */
    extras?: Snippet;
    /** Beside the table, or under it on a narrow screen. */
    side?: Snippet;
  }

  let { layout, phase, lead, children, extras, side }: Props = $props();

  let loading = $state(true);

  onMount(() => {
    loading = false;
    // A move may remove whatever had focus: a counter, or a control that no longer applies.
    return whenFocusIsLost(focusMainButton);
  });
</script>

<div data-layout={layout} data-phase={phase} data-loading={loading || undefined}>
  <div class="play" id="table">
    {#if lead}<div class="lead">{@render lead()}</div>{/if}
    {@render children()}
    {#if extras}<div class="extras">{@render extras()}</div>{/if}
  </div>
  {#if side}<div class="side">{@render side()}</div>{/if}
</div>
