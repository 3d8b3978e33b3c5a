<!--
  @component Opens the game's `rel="opener"` links so that they never cost the game: in a second
  tab, or else in a dialog over it.
-->
<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import { isInstalled, openTab } from './surroundings';

  let page = $state<{ href: string; title: string }>();
  let dialog = $state<Dialog>();
  let frame = $state<HTMLIFrameElement>();

  function onclick(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a');
    // With Alt, a click saves the page. Any other tab must know its opener, to find the way back.
    if (!link || link.rel !== 'opener' || event.altKey || event.button > 1) return;
    event.preventDefault();
    const { href, innerText } = link;
    if (isInstalled() || !openTab(href))
      page = { href, title: link.getAttribute('aria-label') ?? innerText };
  }

  // way-back.head.ts, in the framed page, knows the frame by its name and sends this.
  function onmessage({ source, data }: MessageEvent): void {
    if (frame && source === frame.contentWindow && data === 'nim-dialog:close') dialog?.close();
  }
</script>

<svelte:window {onmessage} {onclick} onauxclick={onclick} />

{#if page}
  <Dialog title={page.title} full onclose={() => (page = undefined)} bind:this={dialog}>
    <iframe name="nim-dialog" title={page.title} src={page.href} bind:this={frame}></iframe>
  </Dialog>
{/if}

<style>
  iframe {
    width: 100%;
    height: 100%;
    border: 0;
  }
</style>
