<script lang="ts">
  import { takeFocus } from '$lib/table/focus';
  import Copy from '$lib/ui/Copy.svelte';
  import { once } from '$lib/ui/double-press';
  import Field from '$lib/ui/Field.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseProps } from '../flow/machine';
  import { LONGEST_NAME, readName } from '../sets/name';
  import { resultsOf } from '../sets/results';
  import Confirm from './Confirm.svelte';

  let { course, send }: CourseProps = $props();

  const { attempt, name } = $derived(course.context);
  const { lines, terms, total, text } = $derived(resultsOf(course.context));

  let cut = $state(false);

  function sign(typed: string): void {
    ({ cut } = readName(typed));
    send({ type: 'SIGN', name: typed });
  }
</script>

<section class="stack">
  <h2 id="results" tabindex="-1" data-main {@attach takeFocus}>Results</h2>
  {#if name.trim()}<p class="only-printed"><Text value="Name: {name}" /></p>{/if}
  <p class="aside"><Text value={terms} /></p>
  <table class="ruled" aria-labelledby="results">
    <thead>
      <tr>
        <th scope="col">Position</th><th scope="col">Rows</th><th scope="col">Result</th><td></td>
      </tr>
    </thead>
    <tbody>
      {#each lines as { rows, result, good }, index (index + rows + result)}
        <tr>
          <th scope="row">{index + 1}</th>
          <td class="rows">{rows}</td>
          <td class={{ good }}>{result}</td>
          <td>
            <button
              class="link not-printed"
              aria-label="Play position {index + 1}"
              onclick={once(() => send({ type: 'GO_TO', index }))}
            >
              Play
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p><strong><Text value={total} /></strong></p>
  <div class="stack not-printed">
    <Field
      label="Name"
      help="Optional. It goes on the copy and the print, and is never stored."
      error={cut
        ? `A name can have ${LONGEST_NAME} characters, so the rest was left out.`
        : undefined}
      bind:value={() => name, sign}
    />
    <div class="cluster">
      <Copy label="Copy results" {text} />
      {#if attempt.help || name}
        <Confirm
          label="Start afresh"
          look="button small"
          onconfirm={() => send({ type: 'START_AFRESH' })}
        >
          This erases these results and the name, and opens position 1. Copy or print them first, if
          you need them.
        </Confirm>
      {/if}
    </div>
    <p class="aside">
      A position’s first win counts, with any slip or help before it. This is a record for honest
      use, not proof.
    </p>
  </div>
</section>

<style>
  .rows {
    min-width: 6em;
    overflow-wrap: anywhere;
  }

  .good {
    color: var(--good);
    font-weight: 600;
  }

  /* Four columns have no room, so each position's cells wrap. */
  @media screen and (--cramped) {
    thead {
      display: none;
    }

    tr {
      display: flex;
      flex-wrap: wrap;
      border-bottom: 1px solid var(--line);
    }

    tr > * {
      border: 0;
    }
  }
</style>
