<!-- @component Turns key presses anywhere on the page into the table's callbacks. -->
<script lang="ts">
  import { isLegal, rowSizes } from '$lib/nim/rules';
  import { bringIntoView, isEmbedded } from '$lib/ui/attention';
  import { pointer } from './focus';
  import type { Handlers } from './handlers';
  import { gameKey, isTyping, moveForArrow } from './keys';
  import type { Scene } from './scene';

  let { scene, onselect, onclear, onenter }: Handlers & { scene: Scene; onenter: () => void } =
    $props();

  function onpointerdown(): void {
    // Focus that a script moves would otherwise show a ring after a touch.
    document.documentElement.dataset.input = 'pointer';
  }

  /** A mouse has moved focus by the time it is released, and a finger by the time of its click. */
  function notePress(): void {
    if (document.documentElement.dataset.input === 'pointer')
      pointer.pressed = document.activeElement;
  }

  const isInSight = (): boolean =>
    [...document.querySelectorAll('.tray, #controls')]
      .map((part) => part.getBoundingClientRect())
      .some(({ top, bottom }) => bottom >= 0 && top <= innerHeight);

  /** False where the key does nothing in the game, and so is left to the browser. */
  function act(key: number | string): boolean {
    const { position, selection = null, canSelect = false } = scene;
    if (key === 'Enter') {
      onenter();
      return true;
    }
    if (key === 'Escape') {
      onclear();
      return canSelect && selection !== null;
    }
    // Someone who is reading elsewhere on the page means an arrow to scroll.
    if (typeof key === 'string' && !isInSight()) return false;
    const move =
      typeof key === 'number' ? { row: key - 1, count: 1 } : moveForArrow(key, position, selection);
    if (!move || !(move.row in rowSizes(position))) return false;
    onselect(move);
    const selects = canSelect && isLegal(position, move);
    // Where the page flows, the row may be out of sight.
    if (selects && !isEmbedded()) bringIntoView(document.querySelector(`[data-row="${move.row}"]`));
    // Between a game's turns too, an arrow must not scroll the page.
    return typeof key === 'number' ? selects : scene.canSelect !== undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    document.documentElement.dataset.input = 'keyboard';
    if (event.key === 'Tab') pointer.pressed = null;
    // Held on a counter, Enter would select it and then press Take.
    if (event.key === 'Enter' && event.repeat && !isTyping(event)) return event.preventDefault();
    const key = gameKey(event, event.target === pointer.pressed);
    if (key !== undefined && act(key)) event.preventDefault();
  }
</script>

<svelte:document {onkeydown} {onpointerdown} onpointerup={notePress} onclick={notePress} />
