<!-- @component Turns a teacher's positions into one link to Learn. -->
<script lang="ts">
  import { listOf, plural } from '$lib/explain/words';
  import { LARGEST_SET, oddLines, readSet } from '$lib/input/positions';
  import { readTakeLimit } from '$lib/input/rows';
  import { writeLink } from '$lib/links/learn';
  import type { SetDraft } from '$lib/links/study';
  import { positionOf } from '$lib/nim/rules';
  import { PAGES } from '$lib/shell/pages';
  import Alert from '$lib/ui/Alert.svelte';
  import Copy from '$lib/ui/Copy.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Text from '$lib/ui/Text.svelte';
  import PositionsRead from './PositionsRead.svelte';

  let { draft, edit }: { draft: SetDraft; edit: (change: Partial<SetDraft>) => void } = $props();

  const { value: entries = [], error: tooLong } = $derived(readSet(draft.positions));
  const positions = $derived(entries.flatMap(({ value }) => (value ? [value] : [])));
  const faulty = $derived(entries.flatMap(({ line, error }) => (error ? line : [])));
  const odd = $derived(oddLines(entries));
  const { value: most, error } = $derived(readTakeLimit(draft.limit));

  const named = (lines: number[]): string =>
    lines.length > LARGEST_SET
      ? `${lines.length} lines`
      : `line${lines.length > 1 ? 's' : ''} ${listOf(lines)}`;

  function address(helpOff: boolean): string {
    const set = {
      kind: 'set',
      positions: positions.map((rows) => positionOf(rows, most)),
    } as const;
    return new URL(PAGES.learn.href + writeLink(set, helpOff), location.href).href;
  }
</script>

<div class="stack">
  <p class="aside">
    One link for a class, or a printed sheet with a separate key. Pupils end on Results, which they
    can hand in.
  </p>
  <div>
    <label class="label" for="positions">Positions</label>
    <textarea
      id="positions"
      class="input"
      rows="4"
      autocomplete="off"
      placeholder="3 4 5&#10;1 2 3"
      aria-describedby="positions-note"
      bind:value={() => draft.positions, (positions) => edit({ positions })}></textarea>
    <p class="aside" id="positions-note">
      One on each line, up to {LARGEST_SET}, with or without a label or bullet. Every number is a
      row. Put one kind of mark between them, as in 3, 4, 5.
    </p>
    <Alert
      text={[
        tooLong && `${tooLong} Nothing is read, and a reload drops the lines past the limit.`,
        faulty.length > 0 && `To get a link, correct or delete ${named(faulty)}.`,
        odd.length > 0 && `Check ${named(odd)}: read, but written unlike the others.`,
      ]
        .filter(Boolean)
        .join('\n')}
    />
  </div>
  {#if entries.length > 0}<PositionsRead {entries} />{/if}
  <Field
    label="Limit for this set"
    placeholder="No limit"
    inputmode="numeric"
    {error}
    bind:value={() => draft.limit, (limit) => edit({ limit })}
  />
  {#if positions.length > 0 && faulty.length === 0 && most}
    <p>
      <a href={address(draft.helpOff)}>
        <Text value="Open or print {plural(positions.length, 'position')}" />
      </a>
      <span class="aside">
        <Text
          value="({most < Infinity ? `take at most ${most}` : 'no limit'}, help {draft.helpOff
            ? 'off'
            : 'on'})"
        />
      </span>
    </p>
    <div class="cluster">
      <Copy label="Copy exercise link" text={address(draft.helpOff)} />
      {#if draft.helpOff}<a href={address(false)}>Open to print with the key</a>{/if}
    </div>
  {/if}
</div>

<style>
  textarea {
    display: block;
    margin: 2px 0 4px;
    padding-block: 8px;
    resize: vertical;
  }
</style>
