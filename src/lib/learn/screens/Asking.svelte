<!-- @component Asked when a set's link opens on a device that has a copy of an attempt at it. It shows nothing of that attempt. -->
<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import { once } from '$lib/ui/double-press';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseProps } from '../flow/machine';

  let { playedAt, send }: { playedAt?: number } & Pick<CourseProps, 'send'> = $props();

  const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeStyle: 'short' });
  // An earlier release noted no time.
  const when = $derived(
    playedAt === undefined ? 'before this site’s update' : `on ${TIME.format(playedAt)}`,
  );

  const ANSWERS = [
    { type: 'GO_ON', label: 'Go on', help: 'Choose this if the attempt is yours.' },
    {
      type: 'START_AFRESH',
      label: 'Start afresh',
      help: 'This erases the attempt’s results, and opens position 1.',
    },
  ] as const;
</script>

<section class="card stack" aria-labelledby="asking">
  <h2 id="asking" tabindex="-1" data-main {@attach takeFocus}>Did you begin this set?</h2>
  <p><Text value="This device has an attempt at it, last played {when}." /></p>
  {#each ANSWERS as { type, label, help } (type)}
    <div>
      <button class="button" aria-describedby={type} onclick={once(() => send({ type }))}>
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
