<!-- @component A machine's context, or what is derived from it. Changed values are marked. -->
<script lang="ts">
  interface Props {
    name: string;
    values: Record<string, unknown>;
    changed?: readonly string[];
  }

  let { name, values, changed = [] }: Props = $props();

  /** A longer value is folded, unless it has changed. */
  const LONGEST = 150;

  const written = (value: unknown): string =>
    `${JSON.stringify(value)}`.replace(/"(\w+)":/g, '$1:\u00a0').replace(/,(?! )/g, ', ');
</script>

<section aria-label={name}>
  <h2 class="label">{name}</h2>
  <dl translate="no">
    {#each Object.entries(values) as [key, value] (key)}
      {const text = $derived(written(value))}
      <dt>{key}</dt>
      <dd>
        {#if text.length > LONGEST && !changed.includes(key)}
          <details><summary>{text.slice(0, 20)}…</summary>{text}</details>
        {:else if changed.includes(key)}
          {#key text}<mark>{text}</mark>{/key} <small>changed</small>
        {:else}{text}{/if}
      </dd>
    {/each}
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(9ch, max-content) minmax(0, 1fr);
    column-gap: 1ch;
    font: 0.75rem / 1.4 var(--mono);
  }

  dd {
    overflow-wrap: anywhere;
  }

  dt,
  small {
    color: var(--muted);
    font-size: inherit;
  }

  mark {
    background: var(--accent-wash);
    color: inherit;
  }
</style>
