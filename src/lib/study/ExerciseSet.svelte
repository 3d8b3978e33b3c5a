<!-- @component Turns a teacher's positions into one link to Learn. -->
<script lang="ts">
  import { plural } from '$lib/explain/words';
  import { LARGEST_SET, readPositions, readTakeLimit } from '$lib/input/rows';
  import { writeLink } from '$lib/links/learn';
  import { LONGEST_DRAFT, type SetDraft } from '$lib/links/study';
  import { positionOf } from '$lib/nim/rules';
  import { PAGES } from '$lib/shell/pages';
  import Alert from '$lib/ui/Alert.svelte';
  import Copy from '$lib/ui/Copy.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Text from '$lib/ui/Text.svelte';

  let { draft, edit }: { draft: SetDraft; edit: (change: Partial<SetDraft>) => void } = $props();

  const TOO_LONG = `A reload keeps only the first ${LONGEST_DRAFT} characters of this text.`;

  const { positions, problems } = $derived(readPositions(draft.positions.split('\n'), 'Line'));
  const { value: most, error } = $derived(readTakeLimit(draft.limit));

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
      One on each line, up to {LARGEST_SET}, typed or pasted.
    </p>
    <Alert
      text={[
        ...(draft.positions.length > LONGEST_DRAFT ? [TOO_LONG] : []),
        ...problems.slice(0, LARGEST_SET),
      ].join('\n')}
    />
  </div>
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
