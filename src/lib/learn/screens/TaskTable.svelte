<!-- @component Draws any task's view: its board, its words and its buttons. -->
<script lang="ts">
  import { writeLink } from '$lib/links/learn';
  import { rowSizes } from '$lib/nim/rules';
  import { PAGES } from '$lib/shell/pages';
  import Board from '$lib/table/Board.svelte';
  import Bundles from '$lib/table/Bundles.svelte';
  import Controls from '$lib/table/Controls.svelte';
  import { dropSecondPress } from '$lib/ui/double-press';
  import { handlersFor } from '$lib/table/handlers';
  import Keys from '$lib/table/Keys.svelte';
  import MoreRows from '$lib/table/MoreRows.svelte';
  import Result from '$lib/table/Result.svelte';
  import Take from '$lib/table/Take.svelte';
  import type { CourseProps } from '../flow/machine';
  import { eventFor } from '../flow/view';
  import Press from './Press.svelte';
  import type { Intent, TaskView } from '../tasks/view';
  import Words from './Words.svelte';

  let { course, send, view }: CourseProps & { view: TaskView } = $props();

  const {
    scene,
    marks,
    marked,
    coveredRow,
    pointing,
    canTake,
    buttons,
    exits = [],
  } = $derived(view);
  const handlers = handlersFor(
    (event) => send({ type: 'PRESS', event }),
    () => scene,
  );
  const board = $derived({
    scene,
    marked,
    coveredRow,
    ...(scene.canSelect !== undefined && handlers),
  });

  function press(intent: Intent, click?: MouseEvent): void {
    dropSecondPress(click);
    send(eventFor(intent));
  }

  function take(click?: MouseEvent): void {
    if (canTake) press({ type: 'TAKE' }, click);
  }

  /** Enter does the one obvious thing. It never answers a question that has no answer chosen. */
  function onenter(): void {
    const [first, second] = buttons.filter(({ primary, disabled }) => primary && !disabled);
    if (first && !second) press(first.event);
    else take();
  }
</script>

{#snippet result()}
  <Result kind="best-win" headline={view.headline} detail={view.result ?? ''} />
{/snippet}

<Keys {scene} {...handlers} {onenter} />
{#if marks}
  <Bundles
    {...board}
    {marks}
    onpoint={pointing && ((bundle) => press({ type: pointing.type, value: bundle[pointing.at] }))}
  />
{:else}
  <Board {...board} result={view.result ? result : undefined} />
{/if}
<Controls>
  {#snippet status()}
    <MoreRows rows={rowSizes(scene.start).length} />
    <Words {view}>
      {#if view.showHow}<Press button={view.showHow} look="button quiet" {send} />{/if}
    </Words>
  {/snippet}
  {#if canTake !== undefined}
    <Take {scene} enabled={canTake} onclick={take} />
  {/if}
  {#each buttons as button, index (button.primary ? button.event.type : button.label)}
    <Press {button} {send} main={index === 0} />
  {/each}
  {#each exits as { label, to }, index (label)}
    {const main = $derived(index === 0 && buttons.length === 0)}
    <a
      class={['button', { primary: main }]}
      data-main={main || undefined}
      href={to ? writeLink(to, course.context.helpOff) : PAGES.game.href}
      rel="external"
    >
      {label}
    </a>
  {/each}
</Controls>
