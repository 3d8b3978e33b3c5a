<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="aside"><input type="checkbox" autocomplete="off" bind:checked /> {label}</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-height: 44px;
    cursor: pointer;
  }

  input {
    width: 1.2em;
    height: 1.2em;
    accent-color: var(--accent);
  }
</style>
