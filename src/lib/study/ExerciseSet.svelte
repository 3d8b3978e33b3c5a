<!-- @component Turns a teacher's positions into one link to Learn. -->
<script lang="ts">
  import { writeRows } from '$lib/links/parts';
  import { LARGEST_SET, readPositions } from '$lib/input/rows';
  import { plural } from '$lib/explain/words';
  import Copy from '$lib/ui/Copy.svelte';
  import Disclosure from '$lib/ui/Disclosure.svelte';
  import { PAGES } from '$lib/shell/pages';
  import Text from '$lib/ui/Text.svelte';

  /** The limit on takes from Set-up; undefined while it cannot be read. */
  let { most }: { most: number | undefined } = $props();

  let text = $state('');
  let field: HTMLTextAreaElement;

  const { positions, problems } = $derived(readPositions(text.split('\n'), 'Line'));
</script>

<!-- After Back, the browser restores the field without an input event. -->
<svelte:window onpageshow={() => (text = field.value)} />

<Disclosure title="Exercise set">
  <div class="stack">
    <div>
      <label class="label" for="positions">Positions</label>
      <textarea
        id="positions"
        class="input"
        rows="4"
        placeholder="3 4 5&#10;1 2 3"
        aria-describedby="positions-note"
        bind:value={text}
        bind:this={field}></textarea>
      <p class="aside" id="positions-note">
        One on each line, up to {LARGEST_SET}, typed or pasted. The limit in Set-up applies.
      </p>
    </div>
    {#if problems.length > 0}
      <p class="error" role="alert"><Text value={problems.slice(0, LARGEST_SET).join('\n')} /></p>
    {/if}
    {#if positions.length > 0 && most}
      {const href = $derived(
        new URL(PAGES.learn.href + writeRows(positions, most), location.href).href,
      )}
      <div class="cluster">
        <a {href}><Text value="Open or print {plural(positions.length, 'position')}" /></a>
        <Copy label="Copy exercise link" text={href} />
      </div>
    {/if}
  </div>
</Disclosure>

<style>
  textarea {
    display: block;
    margin: 2px 0 4px;
    padding-block: 8px;
    resize: vertical;
  }

  .error {
    white-space: pre-line;
  }
</style>
