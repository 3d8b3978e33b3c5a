/** In milliseconds and pixels: how near two presses are that were meant as one. */
const [SOON, NEAR] = [400, 16];

function repeats(first: MouseEvent | undefined, second: MouseEvent | KeyboardEvent): boolean {
  // A click that a key made has no place, and its `detail` is 0.
  if (!first?.detail) return 'key' in second && ['Enter', ' '].includes(second.key);
  if ('key' in second || second.detail === 0) return false;
  return Math.hypot(second.screenX - first.screenX, second.screenY - first.screenY) <= NEAR;
}

/**
 * For a press that puts something else under the finger, or gives Enter a new job. If the press is
 * doubled, the second does nothing. Give it the click, if there was one.
 */
export function dropSecondPress(first?: MouseEvent): void {
  const until = Date.now() + SOON;
  const types = ['click', 'keydown'] as const;
  function judge(second: MouseEvent | KeyboardEvent): void {
    if (Date.now() <= until && repeats(first, second)) {
      second.preventDefault();
      second.stopPropagation();
    } else for (const type of types) removeEventListener(type, judge, true);
  }
  for (const type of types) addEventListener(type, judge, true);
}

/** A click handler whose press acts once, even if it is doubled. */
export const once =
  (act: (click: MouseEvent) => void) =>
  (click: MouseEvent): void => {
    dropSecondPress(click);
    act(click);
  };
