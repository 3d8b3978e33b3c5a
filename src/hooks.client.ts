import { isFramed } from '$lib/shell/surroundings';
import type { ClientInit } from '@sveltejs/kit';

/** In milliseconds, for a tab that is hidden before it has painted. */
const LONGEST_WAIT = 2000;

/** On a slow phone the bundle can arrive before the first paint, and hydration would then delay it. */
export const init: ClientInit = () =>
  new Promise((start) => {
    // A frame may be far off the screen, where nothing is painted.
    if (document.hidden || isFramed()) return start();
    new PerformanceObserver(() => start()).observe({ type: 'paint', buffered: true });
    setTimeout(start, LONGEST_WAIT);
  });
