<!-- @component The table with Undo beside Take, and the study tools around it. -->
<script lang="ts">
  import Columns from '$lib/binary/Columns.svelte';
  import { largestValue } from '$lib/explain/balance';
  import { hintFor } from '$lib/explain/hint';
  import { viewOfChild } from '$lib/game/child';
  import { opponentIn, type Setup } from '$lib/game/setup';
  import { announcement, headline } from '$lib/game/wording';
  import { sizesFor } from '$lib/nim/bundles';
  import { play, rowSizes } from '$lib/nim/rules';
  import { rowValues } from '$lib/nim/strategy';
  import { PAGES } from '$lib/shell/pages';
  import Announcer from '$lib/table/Announcer.svelte';
  import Board from '$lib/table/Board.svelte';
  import Bundles from '$lib/table/Bundles.svelte';
  import Controls from '$lib/table/Controls.svelte';
  import { focusMainButton, reveal } from '$lib/table/focus';
  import { handlersFor } from '$lib/table/handlers';
  import Hint from '$lib/table/Hint.svelte';
  import KeyReminder from '$lib/table/KeyReminder.svelte';
  import Keys from '$lib/table/Keys.svelte';
  import MoreRows from '$lib/table/MoreRows.svelte';
  import Status from '$lib/table/Status.svelte';
  import '$lib/table/layouts/projector.css';
  import '$lib/table/layouts/study.css';
  import Table from '$lib/table/Table.svelte';
  import Take from '$lib/table/Take.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { StudyProps } from './machine';
  import FullScreen from './FullScreen.svelte';
  import Looking from './Looking.svelte';
  import Player from './Player.svelte';
  import Playing from './Playing.svelte';
  import { reviewPoint, reviewStory } from './review';
  import Review from './Review.svelte';
  import SetUp from './SetUp.svelte';
  import Share from './Share.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import Verdict from './Verdict.svelte';
  import Why from './Why.svelte';
  import { studyNews, studyNote, studyRule } from './wording';

  /** `damage` says what is wrong with the link. */
  let { study, send, damage }: StudyProps & { damage: string } = $props();

  let hintOpen = $state(false);

  const game = $derived(viewOfChild(study));
  const { position, selection } = $derived(game);
  const { timeline, showBundles, helpOff, reviewFirst } = $derived(study.context);
  const handlers = $derived(handlersFor(send, () => game));
  const tableOnly = $derived(study.matches({ view: 'tableOnly' }));
  const hint = $derived(hintFor(position, game.personToMove));
  const hinted = $derived(hintOpen && game.canSelect && !tableOnly && !helpOff);
  const story = $derived(
    study.matches({ timeline: 'reviewing' }) ? reviewStory(timeline) : undefined,
  );
  const mayDeal = $derived(study.can({ type: 'RESTART', setup: timeline }));
  const marked = $derived(story?.better ?? (hinted ? hint.move : undefined));

  const take = (): void => send({ type: 'TAKE' });

  function setUp(change: Partial<Setup>, dealt = false): void {
    send({ type: 'RESTART', setup: { ...timeline, ...change } });
    if (!dealt) return;
    void reveal('table', 'rule');
    // Out of the field, digits select rows again and a phone's keyboard goes away.
    focusMainButton();
  }
</script>

<Keys scene={game} {...handlers} onenter={take} />
<Shortcuts {study} {send} />
{#if tableOnly}<FullScreen />{/if}

<!-- A review needs more lines than the turn label does. -->
<Table
  --reviews={Number(Boolean(reviewFirst))}
  layout={tableOnly ? 'projector' : 'study'}
  phase={game.phase}
>
  {#snippet lead()}
    <div class="rule" id="rule">
      <p><Text value={studyRule(study)} /></p>
      <Switch
        label="Keep these moves"
        on={!study.matches({ keeping: 'free' })}
        disabled={!study.can({ type: 'TOGGLE_KEEP' })}
        onclick={() => send({ type: 'TOGGLE_KEEP' })}
      />
      {#if tableOnly}
        <h1 class="unseen">Study table</h1>
        <Looking {study} {send} />{/if}
    </div>
  {/snippet}
  {#if showBundles}
    <Bundles flat={tableOnly} scene={game} marks={{ judged: true }} {marked} {...handlers} />
    <div class="unseen">
      <Columns
        numbers={rowValues(selection ? play(position, selection) : position)}
        places={sizesFor([largestValue(game.start)])}
      />
    </div>
  {:else}
    <Board scene={game} {marked} {...handlers} />
  {/if}
  <Controls>
    {#snippet status()}
      <MoreRows rows={rowSizes(game.start).length} />
      <Verdict
        {story}
        keepsRoom={reviewFirst}
        ondismiss={() => send({ type: 'DISMISS' })}
        onswap={mayDeal ? () => setUp({ seats: [game.seats[1], game.seats[0]] }) : undefined}
      >
        <Status headline={headline(game)} note={studyNote(study, game)} won={game.won}>
          {#if game.waiting}
            <button class="link" onclick={() => send({ type: 'RESUME' })}>
              Let the computer move
            </button>
          {:else if game.over && !story && !(game.won && opponentIn(game.seats))}
            <button
              class="link"
              onclick={() => send({ type: 'REVIEW', at: reviewPoint(timeline, 'last') })}
            >
              Review this game
            </button>
          {/if}
        </Status>
      </Verdict>
    {/snippet}
    {#if tableOnly}<Player {game} side={0} />{/if}
    <Take scene={game} enabled={game.canTake} onclick={take} />
    <Playing {study} {send} />
    {#if tableOnly}<Player {game} side={1} />{/if}
  </Controls>
  <Announcer text={announcement(game, studyNews(study, game))} occasion={game.moves} />
  {#snippet extras()}
    <!-- Under Take, so that nothing moves when it goes. -->
    <Notice text={damage} ondismiss={() => send({ type: 'DISMISS' })} />
    {#if !tableOnly}<KeyReminder rows={rowSizes(game.start).length} />{/if}
  {/snippet}
  {#snippet side()}
    {#if reviewFirst}<Review {study} {send} />{/if}
    {#if !tableOnly}<Looking {study} {send} />{/if}
    {#if !helpOff}
      <Hint scene={game} {hint} ontoggle={(open) => (hintOpen = open)}>
        {#snippet link()}
          <a href={PAGES.learn.href}>Learn how</a> ·
          <a href="{PAGES.learn.href}#practice=classic">Practice</a>
        {/snippet}
        {#if hinted}<Why {position} />{/if}
      </Hint>
    {/if}
    <SetUp start={game.start} seats={game.seats} shut={reviewFirst} {mayDeal} onchange={setUp} />
    <Share {study} {send} />
    {#if !reviewFirst}<Review {study} {send} />{/if}
  {/snippet}
</Table>

<style>
  .rule {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
    margin-bottom: 4px;
  }

  .rule p {
    margin-right: auto;
    color: var(--note-colour, var(--muted));
    font: italic var(--rule-size, 1rem) / 1.35 var(--serif);
  }
</style>
