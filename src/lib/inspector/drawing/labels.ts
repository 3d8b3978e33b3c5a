// What is written on a chart, at three levels of detail, and where each word stands.
import type { Graph, State, Transition } from './graph';

export interface Label {
  readonly text: string;
  /** `inner` keeps room for the name of the state that is active inside a closed box. */
  readonly style: 'name' | 'event' | 'after' | 'always' | 'guard' | 'action' | 'inner';
  /** The id of what a press on these words chooses, such as `guard legal`. */
  readonly part?: string;
}

/** One label, or an event with its guard. */
type Line = Label[];
type Size = { width: number; height: number };

export interface Look {
  readonly state: (state: State) => Line[];
  readonly arrow: (arrow: Transition) => Line[];
  /** For ELK, in place of the usual ones. */
  readonly options?: Record<string, string>;
  /** In pixels, as the paddings are. */
  readonly gap: number;
  readonly statePadding: Size;
  readonly arrowPadding: Size;
}

const LINE_HEIGHT = 16;

const name = ({ key }: State): Line => [{ text: key, style: 'name' }];
const plain = (text: string): Line => [{ text, style: 'action' }];

const heading = (state: State): Line[] => [
  name(state),
  ...state.entry.map((action): Line => [
    { text: `entry / ${action}`, style: 'action', part: `action ${action}` },
  ]),
  ...state.invokes.map((src) => plain(`invoke ${src}`)),
];

function cause({ trigger, kind, guard }: Transition): Line {
  const event: Label = { text: trigger, style: kind };
  if (!guard) return [event];
  const condition: Label = { text: `[${guard}]`, style: 'guard', part: `guard ${guard}` };
  // By convention a guard with no event is an eventless branch.
  return kind === 'always' ? [condition] : [event, condition];
}

/** A transition's whole label, in pieces: `after lift`, `200 ms`, `[guard]`, `/ action`. */
export function fullLabel(arrow: Transition): Label[] {
  const delay: Label[] =
    arrow.delay === undefined ? [] : [{ text: `${arrow.delay} ms`, style: 'after' }];
  return [
    ...cause(arrow).toSpliced(1, 0, ...delay),
    ...arrow.actions.flatMap((action) => plain(`/ ${action}`)),
  ];
}

/** For the files. */
export const FULL: Look = {
  state: (state) => [
    ...heading(state),
    ...state.internal.map(({ trigger, guard, actions }) =>
      plain(`${trigger}${guard ? ` [${guard}]` : ''} / ${actions.join(', ')}`),
    ),
  ],
  arrow: (arrow) => fullLabel(arrow).map((label) => [label]),
  gap: 10,
  statePadding: { width: 16, height: 14 },
  arrowPadding: { width: 8, height: 7 },
};

/** A running guard shows its value after its name. */
const withRoomForMark = (line: Line): Line =>
  line.map((label) => (label.style === 'guard' ? { ...label, text: `${label.text}  ` } : label));

/** Every state, with one line to a label. */
export const BRIEF: Look = {
  ...FULL,
  state: (state) => [
    ...heading(state),
    ...state.internal.map((inside) =>
      withRoomForMark(cause(inside)).map((label) => ({ part: inside.id, ...label })),
    ),
  ],
  arrow: (arrow) => [withRoomForMark(cause(arrow))],
  gap: 8,
  statePadding: { width: 14, height: 10 },
  arrowPadding: { width: 8, height: 6 },
};

/** The top level of this graph, where an arrow has its event, or else its guard. */
export function outline({ states }: Graph): Look {
  return {
    state(state) {
      const inside = state.parent ? states.filter(({ id }) => id.startsWith(`${state.id}.`)) : [];
      const [longest] = inside
        .map(({ id }) => id.slice(state.id.length + 1))
        .sort((a, b) => b.length - a.length);
      return longest ? [name(state), [{ text: longest, style: 'inner' }]] : [name(state)];
    },
    arrow: (arrow) => [withRoomForMark(cause(arrow).slice(0, 1))],
    gap: 6,
    statePadding: { width: 8, height: 8 },
    arrowPadding: { width: 6, height: 3 },
  };
}

/** No font can be measured at build time; these widths per letter fit the widest system fonts. */
const widthOf = (line: Line): number =>
  line.reduce((sum, { text, style }) => sum + text.length * (style === 'name' ? 9.4 : 7.9) + 6, -6);

export function sizeOf(lines: Line[], padding: Size): Size {
  return {
    width: Math.ceil(Math.max(...lines.map(widthOf))) + padding.width,
    height: lines.length * LINE_HEIGHT + padding.height,
  };
}

export interface Lettering extends Label {
  readonly x: number;
  readonly y: number;
  readonly anchor: 'start' | 'middle' | 'end';
}

/** Places lines in the middle of a box, or in its corner. */
export function lettered(
  lines: Line[],
  box: Size & { x: number; y: number },
  corner = false,
): Lettering[] {
  const top = box.y + 12 + (corner ? 6 : (box.height - lines.length * LINE_HEIGHT) / 2);
  return lines.flatMap((line, row) =>
    line.map((label, index): Lettering => {
      const placed = { ...label, text: label.text.trimEnd(), y: top + row * LINE_HEIGHT };
      const x = corner ? box.x + 10 : box.x + box.width / 2;
      if (line.length === 1) return { ...placed, x, anchor: corner ? 'start' : 'middle' };
      // An event and its guard run outwards from where they meet, so no font makes them overlap.
      const meet = Math.round(x - (corner ? 0 : widthOf(line) / 2) + widthOf(line.slice(0, 1)));
      return index === 0
        ? { ...placed, x: meet, anchor: 'end' }
        : { ...placed, x: meet + 6, anchor: 'start' };
    }),
  );
}
