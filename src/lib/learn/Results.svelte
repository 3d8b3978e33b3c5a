<script lang="ts">
  import { writeLink, type ExerciseSet } from '$lib/links/learn';
  import { takeFocus } from '$lib/table/focus';
  import Copy from '$lib/ui/Copy.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseProps } from './machine';
  import { resultsOf } from './results';

  let { course, send, set }: CourseProps & { set: ExerciseSet } = $props();

  const { visit, helpOff } = $derived(course.context);
  const { lines, terms, total, text } = $derived(resultsOf(visit, set));
</script>

<section class="stack">
  <h2 id="results" tabindex="-1" data-main {@attach takeFocus}>Results</h2>
  {#if visit.name.trim()}<p class="on-paper"><Text value="Name: {visit.name}" /></p>{/if}
  <p class="aside"><Text value={terms} /></p>
  <table class="ruled" aria-labelledby="results">
    <thead>
      <tr>
        <th scope="col">Position</th><th scope="col">Rows</th><th scope="col">Result</th><td></td>
      </tr>
    </thead>
    <tbody>
      {#each lines as { place, rows, result, good }, index (index + rows + result)}
        <tr>
          <th scope="row">{index + 1}</th>
          <td class="rows">{rows}</td>
          <td class={{ good }}>{result}</td>
          <td>
            <a
              href={writeLink(place, helpOff)}
              rel="external"
              class="on-screen"
              aria-label="Play position {index + 1}"
            >
              Play
            </a>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p><strong><Text value={total} /></strong></p>
  <div class="stack on-screen">
    <Field
      label="Name"
      help="Optional. It goes on the copy and the print."
      bind:value={() => visit.name, (name) => send({ type: 'SIGN', name })}
    />
    <div class="cluster"><Copy label="Copy results" {text} /></div>
    <p class="aside">
      A position’s first win counts, with any slip or help before it. This is a record for honest
      use, not proof. Copy or print it before you close this tab.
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

  @media screen {
    .on-paper {
      display: none;
    }
  }

  @media print {
    .on-screen {
      display: none;
    }
  }
</style>
