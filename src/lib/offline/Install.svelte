<script lang="ts">
  import { NAME } from '$lib/ui/name';
  import { installSteps, promptToInstall } from './install';
  import Address from '$lib/shell/Address.svelte';
  import { isFramed } from '$lib/shell/surroundings';
  import Dialog from '$lib/ui/Dialog.svelte';

  /** `askHost` is true when a page that embeds the game has taken the request. */
  let { askHost }: { askHost: () => boolean } = $props();

  let explaining = $state(false);

  async function install(): Promise<void> {
    explaining = !(askHost() || (await promptToInstall()));
  }
</script>

<button class="button" onclick={install}>Install</button>
{#if explaining}
  <Dialog title="Install {NAME}" onclose={() => (explaining = false)}>
    {#if isFramed()}
      <p>{NAME} installs from its own page. Open this address in a tab, and press Install there:</p>
      <Address href={new URL('index.html', location.href).href} />
    {:else}
      <p>{installSteps(navigator, isSecureContext)}</p>
    {/if}
  </Dialog>
{/if}

<style>
  :global([data-installed]) button {
    visibility: hidden;
  }
</style>
