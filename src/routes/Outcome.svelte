<!-- @component The result of a game that is over, and the next thing to do. -->
<script lang="ts">
  import { endingOf, WINNABLE_PERFECT } from '$lib/game/ending';
  import { setupFor, type Settings } from '$lib/game/settings';
  import type { Setup } from '$lib/game/setup';
  import type { GameView } from '$lib/game/view';
  import { headline, note } from '$lib/game/wording';
  import { reviewLink } from '$lib/links/study';
  import { PAGES } from '$lib/shell/pages';
  import Result from '$lib/table/Result.svelte';
  import { dropSecondPress } from '$lib/ui/double-press';

  let { game, ondeal }: { game: GameView; ondeal: (setup: Setup) => void } = $props();

  const { kind, next } = $derived(endingOf(game));

  /** Learn to win has been followed from this result. */
  let taught = $state(false);

  function learn(click: MouseEvent): void {
    // The right button only opens a menu.
    if (click.button > 1) return;
    dropSecondPress(click);
    taught = true;
  }

  function play(click: MouseEvent, settings: Settings): void {
    // The button lies over the tray, where the new counters appear.
    dropSecondPress(click);
    ondeal(setupFor(settings));
  }
</script>

{#snippet link(label: string, href: string, look?: string, onclick?: typeof learn)}
  <a {href} class={look} target="_blank" rel="opener" {onclick} onauxclick={onclick}>{label}</a>
{/snippet}

{#snippet learnLink(look?: string)}
  {@render link('Learn to win', `${PAGES.learn.href}#step=shapes`, look, learn)}
{/snippet}

{#snippet button(label: string, settings: Settings, look = 'button primary')}
  <button class={look} onclick={(click) => play(click, settings)}>{label}</button>
{/snippet}

<Result {kind} headline={headline(game)} detail={note(game)}>
  {#snippet main()}
    {#if taught}
      {@render button('Play Perfect again', WINNABLE_PERFECT)}
    {:else if kind === 'loss'}
      {@render learnLink('button primary')}
    {:else if next}
      {@render button(next.label, next.settings)}
    {:else}
      {@render link('Win any table', PAGES.learn.href, 'button primary')}
    {/if}
  {/snippet}
  {#if taught}
    {@render learnLink()}
  {:else if kind === 'loss' && next}
    {@render button(next.label, next.settings, 'link')}
  {/if}
  {@render link('Review this game', PAGES.study.href + reviewLink(game))}
</Result>
