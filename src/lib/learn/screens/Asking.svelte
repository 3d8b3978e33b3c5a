<!-- @component Asked when a set's link opens in a tab that holds an attempt at it. It shows nothing of that attempt. -->
<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import { dropSecondPress } from '$lib/table/double-press';
  import type { CourseProps } from '../flow/machine';

  let { send }: Pick<CourseProps, 'send'> = $props();

  const ANSWERS = [
    { type: 'GO_ON', label: 'Go on', help: 'It was you. Keep the results so far.' },
    {
      type: 'START_AFRESH',
      label: 'Start afresh',
      help: 'Erase the results and the name in this tab, and begin at position 1.',
    },
  ] as const;
</script>

<section class="card stack" aria-labelledby="asking">
  <h2 id="asking" tabindex="-1" data-main {@attach takeFocus}>
    Someone has begun this set in this tab
  </h2>
  {#each ANSWERS as { type, label, help } (type)}
    <div class="stack">
      <button
        class="button"
        aria-describedby={type}
        onclick={(click) => {
          dropSecondPress(click);
          send({ type });
        }}
      >
        {label}
      </button>
      <p class="aside" id={type}>{help}</p>
    </div>
  {/each}
</section>

<style>
  section {
    align-self: start;
    max-width: 30rem;
    gap: 20px;
  }

  h2 {
    font-size: 1.375rem;
  }

  div {
    gap: 6px;
    text-align: center;
  }
</style>
