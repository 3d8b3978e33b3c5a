<!--
  @component Opens the game's `rel="opener"` links so that they never cost the game: in a second
  tab, or else in a dialog over it. A closed dialog keeps its page, so a lesson resumes.
-->
<script lang="ts">
  import { NAME } from '$lib/ui/name';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Address from './Address.svelte';
  import { pageIn, type Page } from './pages';
  import { isInstalled, openTab } from './surroundings';

  interface Framed {
    readonly src: string;
    /** Its own links may lead it to another page. */
    page?: Page;
    /** It has answered. A policy of the host or the browser may block it, and gives no sign. */
    loaded?: boolean;
    open: boolean;
    element?: HTMLIFrameElement;
  }

  /** Gives the fragment that a page should open at, as things stand at the click. */
  let { fragmentFor }: { fragmentFor: (page?: Page) => string | undefined } = $props();

  let frames = $state<Framed[]>([]);

  function onclick(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a');
    // With Alt, a click saves the page. Any other tab must know its opener, to find the way back.
    if (!link || link.rel !== 'opener' || event.altKey || event.button > 1) return;
    event.preventDefault();
    const page = pageIn(link.pathname);
    const { href, hash } = new URL(fragmentFor(page) ?? link.href, link.href);
    if (!isInstalled() && openTab(href)) return;
    const samePage = (frame: Framed): boolean => frame.page?.href === page?.href;
    const kept = !hash && frames.find((frame) => samePage(frame) && frame.loaded);
    if (kept) kept.open = true;
    else frames = [...frames.filter((frame) => !samePage(frame)), { src: href, page, open: true }];
  }

  // way-back.head.ts, in the framed page, knows the frame by its name and sends these.
  function onmessage({ source, data }: MessageEvent): void {
    const frame = frames.find(({ element }) => source === element?.contentWindow);
    const [, news] = /^nim-dialog:(.*)/.exec(String(data)) ?? [];
    if (!frame || !news) return;
    if (news === 'close') frame.open = false;
    else Object.assign(frame, { page: pageIn(news), loaded: true });
  }
</script>

<svelte:window {onmessage} {onclick} onauxclick={onclick} />

{#each frames as frame (frame)}
  {const title = $derived(frame.page?.label ?? NAME)}
  <Dialog {title} full open={frame.open} onclose={() => (frame.open = false)}>
    <iframe name="nim-dialog" {title} src={frame.src} bind:this={frame.element}></iframe>
    {#if !frame.loaded}
      <div class="stack">
        <p>If the page does not appear here, open this address in a browser tab:</p>
        <Address href={frame.src} />
      </div>
    {/if}
  </Dialog>
{/each}

<style>
  iframe,
  div {
    grid-area: 1 / 1;
    width: 100%;
    height: 100%;
    border: 0;
  }

  div {
    padding: 20px;
    background: var(--paper);
  }
</style>
