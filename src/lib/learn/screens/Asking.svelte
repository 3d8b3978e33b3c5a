<!-- @component Asked when a set's link opens in a tab that holds an attempt at it. It shows nothing of that attempt. -->
<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import { dropSecondPress } from '$lib/ui/double-press';
  import type { CourseProps } from '../flow/machine';

  let { send }: Pick<CourseProps, 'send'> = $props();

  const ANSWERS = [
    { type: 'GO_ON', label: 'Go on', help: 'Choose this if the attempt is yours.' },
    {
      type: 'START_AFRESH',
      label: 'Start afresh',
      help: 'This erases the attempt’s results and name, and opens position 1.',
    },
  ] as const;
</script>

<section class="card stack" aria-labelledby="asking">
  <h2 id="asking" tabindex="-1" data-main {@attach takeFocus}>Did you begin this set?</h2>
  <p>This tab holds an earlier attempt at it.</p>
  {#each ANSWERS as { type, label, help } (type)}
    <div>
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
  }

  h2 {
    font-size: 1.375rem;
  }

  div {
    display: grid;
    gap: 4px;
    padding-top: 6px;
    text-align: center;
  }
</style>
