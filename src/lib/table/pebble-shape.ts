const COLOURS = ['amber', 'coral', 'sage'];

export function rowColour(row: number): string {
  return `var(--${COLOURS[row % COLOURS.length]})`;
}

/** Custom properties that make each pebble itself: alike on the server and in every browser. */
export function pebbleShape(row: number, index: number): string {
  let state = 7919 * (row + 3) + 104729 * (index + 1);
  const between = (low: number, high: number): number => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
  const [top, bottom, left, right] = [
    between(40, 62),
    between(40, 60),
    between(46, 62),
    between(44, 60),
  ];
  const across = `${top}% ${100 - top}% ${bottom}% ${100 - bottom}%`;
  const down = `${left}% ${right}% ${100 - right}% ${100 - left}%`;
  return [
    `--stone:${rowColour(row)}`,
    `--outline:${across}/${down}`,
    `--tilt:${between(-22, 22)}deg`,
    `--girth:${between(13, 19)}% ${between(8, 11)}%`,
    `--cloud:${between(25, 80)}% ${between(45, 80)}%`,
    `--order:${Math.min(index + row, 8)}`,
  ].join(';');
}
