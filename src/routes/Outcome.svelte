<!-- @component The result of a game that is over, and the next thing to do. -->
<script lang="ts">
  import { endingOf } from '$lib/game/ending';
  import { settingsOf, setupFor, type Settings } from '$lib/game/settings';
  import type { Setup } from '$lib/game/setup';
  import type { GameView } from '$lib/game/view';
  import { headline, note } from '$lib/game/wording';
  import { reviewLink } from '$lib/links/study';
  import { PAGES } from '$lib/shell/pages';
  import { reveal } from '$lib/table/focus';
  import Result from '$lib/table/Result.svelte';
  import { isEmbedded } from '$lib/ui/attention';
  import { dropSecondPress } from '$lib/ui/double-press';
  import { onMount } from 'svelte';

  let { game, ondeal }: { game: GameView; ondeal: (setup: Setup) => void } = $props();

  const { kind, next } = $derived(endingOf(game));

  // Where the page flows, the tray may have scrolled away.
  onMount(() => {
    if (!isEmbedded()) void reveal('result');
  });

  /** The learner comes back to a game that can be won. A tab in the background leaves the result on show. */
  function learn(click: MouseEvent): void {
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    play(click, { ...settingsOf(game.seats), first: 'you' });
  }

  function play(click: MouseEvent, settings: Settings): void {
    // The button lies over the tray, where the new counters appear.
    dropSecondPress(click);
    ondeal(setupFor(settings));
  }
</script>

{#snippet link(label: string, href: string, look?: string, onclick?: typeof learn)}
  <a {href} class={look} target="_blank" rel="opener" {onclick}>{label}</a>
{/snippet}

{#snippet button(label: string, settings: Settings, look = 'button primary')}
  <button class={look} onclick={(click) => play(click, settings)}>{label}</button>
{/snippet}

<Result {kind} headline={headline(game)} detail={note(game)}>
  {#snippet main()}
    {#if kind === 'loss'}
      {@render link('Learn to win', `${PAGES.learn.href}#step=shapes`, 'button', learn)}
    {:else if next}
      {@render button(next.label, next.settings)}
    {:else}
      {@render link('Win any table', `${PAGES.learn.href}#pastrules`, 'button')}
    {/if}
  {/snippet}
  {#if kind === 'loss' && next}
    {@render button(next.label, next.settings, 'link')}
  {/if}
  {@render link('Review this game', PAGES.study.href + reviewLink(game))}
</Result>
