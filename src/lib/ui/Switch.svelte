<!-- @component A switch that stands in a line of text, and makes that line no taller. -->
<script lang="ts">
  interface Props {
    label: string;
    on: boolean;
    disabled: boolean;
    onclick: () => void;
  }

  let { label, on, disabled, onclick }: Props = $props();
</script>

<button class="not-printed" role="switch" aria-checked={on} aria-disabled={disabled} {onclick}>
  {label}<span></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin: -8px 0;
    padding: 8px 0;
    border: 0;
    background: none;
    font-size: 0.8125rem;
    cursor: pointer;
  }

  [aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }

  span {
    flex: none;
    width: 2.3em;
    height: 1.35em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    background: radial-gradient(closest-side, var(--edge) 70%, transparent 78%) left / 1.25em
      no-repeat;
    forced-color-adjust: none;
  }

  [aria-checked='true'] span {
    border-color: var(--accent);
    background: radial-gradient(closest-side, var(--paper) 70%, transparent 78%) right / 1.25em
      no-repeat var(--accent);
  }
</style>
