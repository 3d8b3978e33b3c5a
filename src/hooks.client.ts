import type { ClientInit } from '@sveltejs/kit';

/** In milliseconds. A hidden tab draws no frame. */
const LONGEST_WAIT = 400;

/** On a slow phone the bundle can arrive before the first frame, and hydration would then delay it. */
export const init: ClientInit = () =>
  new Promise((start) => {
    if (performance.getEntriesByName('first-contentful-paint').length > 0) return start();
    // It first reports just after a frame, even in a frame that is off the screen.
    const frames = new IntersectionObserver(() => {
      frames.disconnect();
      start();
    });
    frames.observe(document.body);
    setTimeout(start, LONGEST_WAIT);
  });
