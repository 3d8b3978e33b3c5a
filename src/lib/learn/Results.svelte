<script lang="ts">
  import { writeLink } from '$lib/links/learn';
  import Copy from '$lib/ui/Copy.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseContext } from './machine';
  import { resultsOf, type ExerciseSet } from './results';

  let { context, set }: { context: CourseContext; set: ExerciseSet } = $props();

  const { lines, total, text } = $derived(resultsOf(context, set));
</script>

<section class="stack">
  <h2 id="results" tabindex="-1" data-main>Results</h2>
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
          <td>{rows}</td>
          <td class={{ good }}>{result}</td>
          <td>
            <a
              href={writeLink(place, context.helpOff)}
              rel="external"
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
  <div class="cluster"><Copy label="Copy results" {text} /></div>
  <p class="aside">
    Playing a position again does not change its result. This is a record for honest use, not proof,
    and it is gone when the page is reloaded or closed.
  </p>
</section>

<style>
  td {
    overflow-wrap: anywhere;
  }

  .good {
    color: var(--good);
    font-weight: 600;
  }
</style>
