<!-- @component Turns a teacher's positions into one link to Learn. -->
<script lang="ts">
  import { listOf, plural } from '$lib/explain/words';
  import { columnsInDoubt, withColumns } from '$lib/input/columns';
  import { LARGEST_SET, linesOf, readSet } from '$lib/input/positions';
  import { readTakeLimit } from '$lib/input/rows';
  import { writeLink } from '$lib/links/learn';
  import { LONGEST_DRAFT, type SetDraft } from '$lib/links/study';
  import { positionOf } from '$lib/nim/rules';
  import { PAGES } from '$lib/shell/pages';
  import Alert from '$lib/ui/Alert.svelte';
  import Copy from '$lib/ui/Copy.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Text from '$lib/ui/Text.svelte';
  import PositionsRead from './PositionsRead.svelte';
  import WhichColumns from './WhichColumns.svelte';

  let { draft, edit }: { draft: SetDraft; edit: (change: Partial<SetDraft>) => void } = $props();

  const TOO_LONG = `A reload keeps only the lines within the first ${LONGEST_DRAFT} characters.`;

  const lines = $derived(linesOf(draft.positions));
  const columns = $derived(columnsInDoubt(lines));
  const entries = $derived(columns ? [] : readSet(lines));
  const positions = $derived(entries.flatMap(({ rows }) => (rows ? [rows] : [])));
  const faulty = $derived([
    ...new Set(entries.flatMap(({ line, problem }) => (problem ? line : []))),
  ]);
  const { value: most, error } = $derived(readTakeLimit(draft.limit));

  let field: HTMLElement;

  function choose(chosen: boolean[]): void {
    field.focus();
    edit({ positions: withColumns(lines, chosen) });
  }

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
      bind:this={field}
      id="positions"
      class="input"
      rows="4"
      autocomplete="off"
      placeholder="3 4 5&#10;1 2 3"
      aria-describedby="positions-note"
      bind:value={() => draft.positions, (positions) => edit({ positions })}></textarea>
    <p class="aside" id="positions-note">
      One on each line, up to {LARGEST_SET}, typed or pasted.
    </p>
    <Alert
      text={[
        draft.positions.length > LONGEST_DRAFT && TOO_LONG,
        faulty.length > 0 &&
          (faulty.length > 5
            ? `Check ${faulty.length} lines.`
            : `Check line${faulty.length > 1 ? 's' : ''} ${listOf(faulty)}.`),
        columns && 'This is a table. To get a link, say which columns are rows.',
      ]
        .filter(Boolean)
        .join('\n')}
    />
  </div>
  {#if columns}
    <WhichColumns {columns} onchoose={choose} />
  {:else if entries.length > 0}
    <PositionsRead {entries} {lines} onedit={(positions) => edit({ positions })} />
  {/if}
  <Field
    label="Limit for this set"
    placeholder="No limit"
    inputmode="numeric"
    {error}
    bind:value={() => draft.limit, (limit) => edit({ limit })}
  />
  {#if positions.length > 0 && most}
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
