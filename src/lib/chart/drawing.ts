import type { State, Transition } from './graph';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Label {
  readonly text: string;
  readonly style: 'name' | 'event' | 'after' | 'always' | 'guard' | 'action';
  /** The id of a guard or an action, such as `guard legal`. */
  readonly part?: string;
}

/** A graph with its geometry, in the coordinates of the whole picture. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly states: (State & { box: Box; lines: Label[]; compound: boolean })[];
  readonly transitions: (Transition & { points: Point[]; box: Box; lines: Label[] })[];
  /** From each initial dot to its state. */
  readonly starts: Point[][];
}

export const LINE_HEIGHT = 16;

export function stateLabels({ key, entry, internal }: State): Label[] {
  const actions = entry.map((action): Label => ({
    text: `entry / ${action}`,
    style: 'action',
    part: `action ${action}`,
  }));
  return [
    { text: key, style: 'name' },
    ...actions,
    ...internal.map((text): Label => ({ text, style: 'action' })),
  ];
}

export function transitionLabels({ trigger, kind, delay, guard, actions }: Transition): Label[] {
  const lines: Label[] = [];
  // By convention a guard with no event is an eventless branch.
  if (kind !== 'always' || !guard) lines.push({ text: trigger, style: kind });
  if (delay !== undefined) lines.push({ text: `${delay} ms`, style: 'after' });
  if (guard) lines.push({ text: `[${guard}]`, style: 'guard', part: `guard ${guard}` });
  return [
    ...lines,
    ...actions.map((action): Label => ({
      text: `/ ${action}`,
      style: 'action',
      part: `action ${action}`,
    })),
  ];
}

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

/** At this scale, the smallest labels are just over 11px. */
export const READABLE = 0.86;
