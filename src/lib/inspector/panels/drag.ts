import { on } from 'svelte/events';

/** In pixels. A press that moves less is a click. */
const SLACK = 5;

/** An attachment: a mouse can drag the element's content, as a finger can. A drag ends in no click. */
export function dragToPan(pane: HTMLElement): () => void {
  let start: { x: number; y: number; left: number; top: number } | undefined;
  let dragged = false;

  const stops = [
    on(pane, 'pointerdown', ({ pointerType, button, clientX: x, clientY: y, target }) => {
      dragged = false;
      // A press on the pane itself may be on its scrollbar.
      const grabs = pointerType === 'mouse' && button === 0 && target !== pane;
      start = grabs ? { x, y, left: pane.scrollLeft, top: pane.scrollTop } : undefined;
    }),
    // The start of a drag must not focus, and so choose, what it begins on.
    on(pane, 'mousedown', (press) => start && press.preventDefault()),
    on(window, 'pointerup', () => (start = undefined)),
    on(window, 'pointermove', ({ clientX, clientY }) => {
      if (!start) return;
      const [across, down] = [clientX - start.x, clientY - start.y];
      dragged ||= Math.hypot(across, down) > SLACK;
      if (dragged)
        pane.scrollTo({ left: start.left - across, top: start.top - down, behavior: 'instant' });
    }),
    on(pane, 'click', (click) => dragged && click.detail > 0 && click.stopPropagation(), {
      capture: true,
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
