<!-- @component Draws any task's screen: its board, its words and its buttons. -->
<script lang="ts">
  import { writeLink } from '$lib/links/learn';
  import { rowSizes } from '$lib/nim/rules';
  import Board from '$lib/table/Board.svelte';
  import Bundles from '$lib/table/Bundles.svelte';
  import Controls from '$lib/table/Controls.svelte';
  import { handlersFor } from '$lib/table/handlers';
  import Keys from '$lib/table/Keys.svelte';
  import Status from '$lib/table/Status.svelte';
  import Take from '$lib/table/Take.svelte';
  import type { CourseEvent } from './machine';
  import MoreRows from './MoreRows.svelte';
  import Press from './Press.svelte';
  import type { Intent, TaskView } from './tasks/view';

  interface Props {
    screen: TaskView;
    accepts: (event: Intent) => boolean;
    helpOff: boolean;
    send: (event: CourseEvent) => void;
  }

  const LONGEST_NOTE =
    'Row 1 is covered. Tap every size that has no partner in the other rows. Then press Keep, which adds them up.';

  let { screen, accepts, helpOff, send }: Props = $props();

  const { scene, marks, marked, coveredRow, pointing, canTake, buttons, showHow, lesson } =
    $derived(screen);
  const handlers = handlersFor(
    (event) => send({ type: 'TABLE', event }),
    () => scene,
  );
  const board = $derived({
    scene,
    marked,
    coveredRow,
    ...(scene.canSelect !== undefined && handlers),
  });

  const onpress = (event: Intent): void => send({ type: 'PRESS', event });

  function take(): void {
    if (canTake) onpress({ type: 'TAKE' });
  }

  /** Enter does the one obvious thing. It never answers a question. */
  function onenter(): void {
    const [first, second] = buttons.filter(({ primary, disabled }) => primary && !disabled);
    if (first && !second && first.event.type !== 'ANSWER') onpress(first.event);
    else take();
  }
</script>

<Keys {scene} {...handlers} {onenter} />
{#if marks}
  <Bundles
    {...board}
    {marks}
    onpoint={pointing && ((bundle) => onpress({ type: pointing.type, value: bundle[pointing.at] }))}
  />
{:else}
  <Board {...board} />
{/if}
<Controls>
  {#snippet status()}
    <div>
      <MoreRows rows={rowSizes(scene.start).length} />
      <div class="help">
        {#if showHow}<Press button={showHow} look="button quiet" {accepts} {onpress} />{/if}
      </div>
      <Status
        headline={screen.headline}
        note={screen.note}
        longestNote={LONGEST_NOTE}
        won={scene.won}
      />
    </div>
  {/snippet}
  {#if canTake !== undefined}<Take
      {scene}
      enabled={canTake && accepts({ type: 'TAKE' })}
      onclick={take}
    />{/if}
  {#each buttons as button, index (button.primary ? button.event.type : button.label)}
    <Press {button} {accepts} {onpress} main={index === 0} />
  {/each}
  {#if lesson}<a
      class="button"
      href={writeLink({ kind: 'course', step: lesson.step, index: 0 }, helpOff)}
      rel="external"
    >
      {lesson.label}
    </a>{/if}
</Controls>

<style>
  /* Beside the headline, without making its line any taller. */
  .help {
    position: relative;
    float: right;
    margin: -11px -10px -15px 0;
  }
</style>
