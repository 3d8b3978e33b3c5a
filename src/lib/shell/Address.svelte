<!-- @component An address to open in a tab. It is written out, for where a sandbox refuses tabs. -->
<script lang="ts">
  import Alert from '$lib/ui/Alert.svelte';
  import { openTab } from './surroundings';

  let { href }: { href: string } = $props();

  let refused = $state(false);

  function onclick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    refused = !openTab(href);
    if (refused) getSelection()?.selectAllChildren(event.currentTarget);
  }
</script>

<a {href} target="_blank" rel="external" {onclick}>{href}</a>
<Alert text={refused ? 'No tab can be opened from here. Copy the address instead.' : ''} />

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
