<!-- @component Every move so far. They are judged only when the game ends or someone asks. -->
<script lang="ts">
  import Sums from '$lib/binary/Sums.svelte';
  import { moveWords } from '$lib/explain/words';
  import { personMoves } from '$lib/game/setup';
  import { tookWords } from '$lib/game/wording';
  import { reveal } from '$lib/table/focus';
  import Text from '$lib/ui/Text.svelte';
  import type { StudyProps } from './machine';
  import { review, type Verdict } from './review';

  let { study, send }: StudyProps = $props();

  const { timeline } = $derived(study.context);
  const judged = $derived(study.matches({ verdicts: 'shown' }));

  function judgement(verdict: Verdict): string {
    if (verdict.mark !== 'thrown')
      return verdict.mark === 'kept' ? 'Kept the win' : 'No win available';
    return `Threw away a win: ${moveWords(verdict.better)} keeps it. ${verdict.why}`;
  }

  function choose(at: number, { mark }: Verdict): void {
    const slip = judged && mark === 'thrown' && personMoves(timeline, at);
    send({ type: slip ? 'REVIEW' : 'GO_TO', at });
    void reveal('table', 'rule');
  }
</script>

{#if timeline.moves.length > 0}
  <section aria-labelledby="review">
    <div class="cluster">
      <h2 id="review">Review</h2>
      {#if study.can({ type: 'JUDGE' })}
        <button class="button small" onclick={() => send({ type: 'JUDGE' })}>
          Judge the moves
        </button>
      {/if}
    </div>
    <p class="aside">Choose a move to play on from just before it.</p>
    <ol aria-label="All moves">
      {#each review(timeline) as verdict, index (index)}
        <li>
          <button
            class="entry"
            aria-current={index === timeline.at ? 'step' : undefined}
            onclick={() => choose(index, verdict)}
          >
            <Text value="{index + 1}. {tookWords(timeline.seats, index, verdict.move)}" />
            {#if judged}<small class={verdict.mark}><Sums text={judgement(verdict)} /></small>{/if}
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  .cluster {
    justify-content: space-between;
    min-height: 44px;
  }

  ol {
    margin: 4px -8px 0;
    list-style: none;
  }

  li button {
    width: 100%;
    padding: 7px 8px;
    font-size: 0.9375rem;
    text-align: left;
  }

  small {
    display: block;
    color: var(--muted);
  }

  .kept {
    color: var(--good);
  }

  .thrown {
    color: var(--bad);
  }
</style>
