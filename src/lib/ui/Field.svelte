<!-- @component A labelled text field, with one line beneath for its help or its error. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Alert from './Alert.svelte';
  import Text from './Text.svelte';

  interface Props {
    label: string;
    value: string;
    help?: string;
    error?: string;
    placeholder?: string;
    inputmode?: 'numeric';
    onkeydown?: (event: KeyboardEvent) => void;
    /** Stands beside the field. */
    children?: Snippet;
  }

  let {
    label,
    value = $bindable(),
    help,
    error,
    placeholder,
    inputmode,
    onkeydown,
    children,
  }: Props = $props();

  const id = $props.id();
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      class="input"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid={error !== undefined}
      aria-describedby="{id}-note"
      bind:value
      {placeholder}
      {inputmode}
      {onkeydown}
    />
    {@render children?.()}
  </div>
  <div id="{id}-note">
    <Alert text={error} />
    {#if !error}<p class="aside"><Text value={help} /></p>{/if}
  </div>
</div>

<style>
  .field {
    flex: 1 1 13rem;
    min-width: 0;
  }

  .line {
    display: flex;
    gap: 8px;
    margin: 2px 0 4px;
  }
</style>
