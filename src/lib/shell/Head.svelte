<script lang="ts">
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import { NAME } from '$lib/ui/name';
  import { pageOfRoute, PAGES } from './pages';

  /** `place` names a place within the page. */
  let { place, description }: { place?: string; description: string } = $props();

  const current = $derived(pageOfRoute(page.route.id));
  const name = $derived(current && current !== PAGES.game ? `${current.label} · ${NAME}` : NAME);
  // A link's preview reads the prerendered page, which cannot know the link's place.
  const title = $derived(browser && place ? `${place} · ${name}` : name);
</script>

<svelte:head>
  <title>{title}</title>
  <meta name="description" content={description} />
  <meta property="og:title" content={name} />
  <meta property="og:description" content={description} />
</svelte:head>
