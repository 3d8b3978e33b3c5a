<!-- @component A task's one block of words. Right and wrong each have a colour and a mark. -->
<script lang="ts">
  import Cairn from '$lib/table/Cairn.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { TaskView } from '../tasks/view';

  /** The children stand beside the headline. */
  let { view, children }: { view: TaskView; children: Snippet } = $props();

  const LONGEST =
    'Computer took 3 from row 3. Make every size show ✓. Change a row that has the biggest bundle with no partner, and leave the table paired.';

  const { headline, verdict, questions = [], note, scene, result } = $derived(view);
</script>

<div class={['words', verdict]}>
  <div class="top">
    <p class="headline">
      {#if scene.won && !result}<span class="flourish"><Cairn /></span>{/if}
      {#if verdict}
        <span class="mark" role="img" aria-label={verdict === 'right' ? 'Right' : 'Wrong'}></span>
      {/if}
      <Text value={result ? '' : headline} />
    </p>
    {@render children()}
  </div>
  <div class="reserved" data-longest={LONGEST}>
    <div id="note">
      {#each questions as { question, answer }, at (question)}
        <p class={{ asked: at === questions.length - 1 && (at === 0 || !answer) }}>
          <Text value="{questions.length > 1 ? `${at + 1}. ` : ''}{question}" />
          {#if answer}<b><Text value={answer} /></b>{/if}
        </p>
      {/each}
      <p class={{ move: questions.length > 1 && questions.at(-1)?.answer }}>
        <Text value={note} />
      </p>
    </div>
  </div>
</div>

<style>
  .words {
    --tone: var(--ink);
    padding: 4px 10px 6px;
    border-radius: 14px;
    background: var(--card);
    font-size: var(--note-size);
    line-height: 1.35;
  }

  .right {
    --tone: var(--good);
    background: var(--good-wash);
  }

  .wrong {
    --tone: var(--bad);
    background: var(--bad-wash);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  /* A whole target, which makes its line no taller. */
  .top > :global(button.quiet) {
    position: relative;
    margin: -12px -10px -12px 0;
  }

  .headline {
    color: var(--tone);
    font: 600 var(--headline-size) / 1.3 var(--serif);
  }

  .flourish {
    font-size: 0.55em;
    line-height: 0;
  }

  .mark::before {
    content: '✓';
    font-family: var(--sans);
    line-height: 1;
  }

  .wrong .mark::before {
    content: '✗';
  }

  .asked,
  .move {
    font-weight: 700;
  }

  b {
    display: inline-block;
    color: var(--accent);
  }
</style>
