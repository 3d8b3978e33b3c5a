/** In milliseconds and CSS pixels: how near two taps are that were meant as one. */
const [SOON, NEAR] = [400, 16];

/** A listener for the capture phase, which drops the second click of a double tap. */
export function dropSecondTap(): (event: MouseEvent) => void {
  let last: MouseEvent | undefined;
  return (event) => {
    const before = last;
    last = event;
    // A click that a key or a script made has no place.
    if (!before || event.detail === 0 || event.timeStamp - before.timeStamp > SOON) return;
    if (Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < NEAR)
      event.stopPropagation();
  };
}
