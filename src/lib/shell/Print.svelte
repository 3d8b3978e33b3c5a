<!-- @component Prints the page. A sandbox may ignore that, and then this gives the address. -->
<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import Address from './Address.svelte';
  import { isFramed } from './surroundings';

  let ignored = $state(false);

  function onclick(): void {
    ignored = isFramed();
    print();
  }
</script>

<svelte:window onbeforeprint={() => (ignored = false)} />

<button class="button small" {onclick}>Print</button>
{#if ignored}
  <Dialog title="Print" onclose={() => (ignored = false)}>
    <p>This frame does not allow printing. Open this address in a tab, and print there:</p>
    <Address href={location.href} />
  </Dialog>
{/if}
