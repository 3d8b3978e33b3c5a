export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export interface Label {
  readonly text: string;
  /** `inner` keeps room for the name of the state that is active inside a closed box. */
  readonly style: 'name' | 'event' | 'after' | 'always' | 'guard' | 'action' | 'inner';
}

export interface Lettering extends Label, Point {
  readonly anchor: 'start' | 'middle' | 'end';
}

export interface Lettered {
  /** Of a state or a transition. */
  readonly id: string;
  readonly box: Box;
  readonly words: Lettering[];
}

/** The geometry of a graph, in the coordinates of the whole picture. */
export interface Drawing extends Size {
  readonly states: (Lettered & { compound: boolean })[];
  /** One from a state to another, for all the transitions that go that way. */
  readonly arrows: { ids: string[]; points: Point[] }[];
  /** One for each transition: stacked on its arrow, or inside its state if it has none. */
  readonly labels: Lettered[];
  /** From each initial dot to its state. */
  readonly starts: Point[][];
}

/** How far a drawing must be scaled to fill a pane. */
export const scaleIn = (pane: Size, { width, height }: Size): number =>
  Math.min(pane.width / width, pane.height / height);

/** SVG path data through the points, with rounded corners. */
export function pathThrough(points: Point[]): string {
  const towards = (from: Point, to: Point): string => {
    const share = Math.min(0.5, 8 / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return `${Math.round(from.x + (to.x - from.x) * share)} ${Math.round(from.y + (to.y - from.y) * share)}`;
  };
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
      return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
    })
    .join('');
}

/** SVG path data for the arrowhead at the last point. Some drawing programs ignore markers. */
export function headOf(points: Point[]): string {
  const [from = { x: 0, y: 0 }, to = from] = points.slice(-2);
  // Every segment is level or upright.
  const [x, y] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  return `M${to.x} ${to.y}l${-8 * x - 4 * y} ${-8 * y - 4 * x}l${8 * y} ${8 * x}z`;
}

/** The centre of the dot that an initial arrow leaves. */
export function dotOf([from = { x: 0, y: 0 }, to = from]: Point[]): { cx: number; cy: number } {
  return { cx: from.x - 5 * Math.sign(to.x - from.x), cy: from.y - 5 * Math.sign(to.y - from.y) };
}

/** At this scale, the smallest labels are just over 11px. */
export const READABLE = 0.85;
