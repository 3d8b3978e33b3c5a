<script lang="ts">
  import { installSteps, promptToInstall } from '$lib/platform/install';
  import Dialog from './Dialog.svelte';

  let steps = $state<string>();

  async function install(): Promise<void> {
    if (!(await promptToInstall())) steps = installSteps(navigator, isSecureContext);
  }
</script>

<button class="button" onclick={install}>Install</button>
{#if steps}
  <Dialog title="Install Nim" onclose={() => (steps = undefined)}><p>{steps}</p></Dialog>
{/if}

<style>
  :global([data-installed]) button {
    visibility: hidden;
  }
</style>
