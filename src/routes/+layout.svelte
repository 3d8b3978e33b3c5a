<script lang="ts">
  import { page } from '$app/state';
  import { hostLink } from '$lib/embed/host-link';
  import Install from '$lib/offline/Install.svelte';
  import '$lib/ui/base.css';
  import Footer from '$lib/shell/Footer.svelte';
  import Header from '$lib/shell/Header.svelte';
  import { pageOfRoute, PAGES } from '$lib/shell/pages';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  const current = $derived(pageOfRoute(page.route.id));
</script>

<Header {current} />
<main>{@render children()}</main>
<Footer {current}>
  {#if current === PAGES.game}<Install askHost={() => hostLink.requestInstall()} />{/if}
</Footer>
