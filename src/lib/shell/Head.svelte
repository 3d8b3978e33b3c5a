<script lang="ts">
  import { browser } from '$app/environment';
  import { page } from '$app/state';
  import { NAME } from '$lib/ui/name';
  import { pageOfRoute, PAGES } from './pages';

  interface Props {
    /** A place within the page. */
    place?: string;
    /** Follows the name in a link's preview. */
    tagline?: string;
    description: string;
  }

  let { place, tagline, description }: Props = $props();

  const current = $derived(pageOfRoute(page.route.id));
  const name = $derived(current && current !== PAGES.game ? `${current.label} · ${NAME}` : NAME);
  // A link's preview reads the prerendered page, which cannot know the link's place.
  const title = $derived(browser && place ? `${place} · ${name}` : name);
</script>

<svelte:head>
  <title>{title}</title>
  <meta name="description" content={description} />
  <meta property="og:title" content={tagline ? `${name}: ${tagline}` : name} />
  <meta property="og:description" content={description} />
</svelte:head>
