<!-- @component A few radios, drawn as one segmented control. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    /** For a screen reader only. */
    unseen?: boolean;
    labels: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
  }

  let { legend, unseen, labels, value, onchange }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class={['label', { unseen }]}>{legend}</legend>
  <div>
    {#each Object.keys(labels) as Value[] as option (option)}
      <label>
        <!-- Without autocomplete="off", Back restores a choice that the new game is not using. -->
        <input
          type="radio"
          autocomplete="off"
          {name}
          value={option}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        <span>{labels[option]}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    flex: 1 1 10rem;
  }

  .label {
    margin-bottom: var(--legend-gap, 6px);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: 14px;
    background: var(--tray);
  }

  label {
    position: relative;
    flex: 1;
    padding: 3px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  span {
    display: grid;
    place-items: center;
    min-height: var(--choice-height, 38px);
    padding: 0 0.43em;
    border-radius: 11px;
    color: var(--muted);
    font-size: var(--choice-size, 0.875rem);
    font-weight: 600;
    white-space: nowrap;
  }

  :checked + span {
    background: var(--card);
    color: var(--ink);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 1px 3px color-mix(in srgb, var(--shade) 20%, transparent);
  }

  :focus-visible + span {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
