<script lang="ts">
  import { page } from '$app/state';
  import { NAME } from '$lib/ui/name';
  import { pageOfRoute, PAGES } from './pages';

  /** `place` names a place within the page. */
  let { place, description }: { place?: string; description: string } = $props();

  const current = $derived(pageOfRoute(page.route.id));
  const title = $derived(
    [place, current !== PAGES.game && current?.label, NAME].filter(Boolean).join(' · '),
  );
</script>

<svelte:head>
  <title>{title}</title>
  <meta name="description" content={description} />
  <meta property="og:title" content={title} />
  <meta property="og:description" content={description} />
</svelte:head>
