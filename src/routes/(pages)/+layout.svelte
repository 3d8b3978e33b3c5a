<script lang="ts">
  import { page } from '$app/state';
  import '$lib/site/base.css';
  import Footer from '$lib/site/Footer.svelte';
  import Header from '$lib/site/Header.svelte';
  import { GAME, PAGES } from '$lib/site/pages';
  import '$lib/site/prose.css';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  const current = $derived(`./${page.route.id?.split('/').at(-1)}.html`);
</script>

<Header links={[GAME, PAGES.guide, PAGES.study, PAGES.theory, PAGES.chart]} {current} />
<main>{@render children()}</main>
<Footer>
  <a href={PAGES.embed.href} rel="external">{PAGES.embed.label}</a><a
    href={GAME.href}
    rel="external"
    data-to-game="back"
  >
    Back to the game
  </a>
</Footer>
