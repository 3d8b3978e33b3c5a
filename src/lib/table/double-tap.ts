/** In milliseconds and pixels: how near two taps are that were meant as one. */
const [SOON, NEAR] = [400, 16];

/** For a click that puts something else under the finger. If it is doubled, the second does nothing. */
export function dropSecondTap(first: MouseEvent): void {
  // A click that a key or a script made has no place.
  if (first.detail === 0) return;
  const until = Date.now() + SOON;
  const drop = (second: MouseEvent): void => {
    const apart = Math.hypot(second.screenX - first.screenX, second.screenY - first.screenY);
    if (second.detail === 0 || Date.now() > until || apart > NEAR) return;
    second.preventDefault();
    second.stopPropagation();
  };
  addEventListener('click', drop, { capture: true, once: true });
}
