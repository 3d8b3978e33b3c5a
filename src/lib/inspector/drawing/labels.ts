// What is written on a chart, at each level of detail, and where each word stands.
import type { Box, Label, Lettered, Lettering, Size } from './drawing';
import type { Graph, State, Transition } from './graph';

/** One label, or an event with its guard. */
export type Line = Label[];

export interface Look {
  readonly state: (state: State) => Line[];
  /** `stacked` is true where its arrow has other labels too. */
  readonly arrow: (arrow: Transition, stacked: boolean) => Line[];
  /** For a transition with no arrow. Without this, those are left out. */
  readonly inside?: (transition: Transition) => Line[];
  /** For ELK, in place of the usual ones. */
  readonly options?: Record<string, string>;
  /** In pixels, as the paddings are. */
  readonly gap: number;
  readonly statePadding: Size;
  readonly labelPadding: Size;
}

const LINE_HEIGHT = 16;

const name = ({ key }: State): Line => [{ text: key, style: 'name' }];
const plain = (text: string): Line => [{ text, style: 'action' }];

const heading = (state: State): Line[] => [
  name(state),
  ...state.entry.map((action) => plain(`entry / ${action}`)),
  ...state.exit.map((action) => plain(`exit / ${action}`)),
  ...state.invokes.map((src) => plain(`invoke ${src}`)),
];

function cause({ trigger, kind, guard, branch }: Transition, stacked = false): Line {
  const event: Label = { text: trigger, style: kind };
  if (!guard)
    return branch > 0 && kind !== 'always' ? [event, { text: '[else]', style: 'always' }] : [event];
  const condition: Label = { text: `[${guard}]`, style: 'guard' };
  // By convention a guard with no event is an eventless branch. Under an event, it would be read as that event's.
  return kind === 'always' && !stacked ? [condition] : [event, condition];
}

/** A transition's whole label, in pieces: `after lift`, `200 ms`, `[guard]`, `/ action`. */
export function fullLabel(arrow: Transition, stacked = false): Label[] {
  const delay: Label[] =
    arrow.delay === undefined ? [] : [{ text: `${arrow.delay} ms`, style: 'after' }];
  return [
    ...cause(arrow, stacked).toSpliced(1, 0, ...delay),
    ...arrow.actions.flatMap((action) => plain(`/ ${action}`)),
  ];
}

export const labelText = (arrow: Transition): string =>
  fullLabel(arrow)
    .map(({ text }) => text)
    .join(' ');

/** For the files. */
export const FULL: Look = {
  state: heading,
  arrow: (arrow, stacked) => fullLabel(arrow, stacked).map((label) => [label]),
  inside: (transition) => [plain(labelText(transition))],
  // With this seed, no two arrows cross in any of the site's charts.
  options: { 'elk.randomSeed': '3' },
  gap: 10,
  statePadding: { width: 16, height: 14 },
  labelPadding: { width: 8, height: 6 },
};

/** A running guard shows its value after its name, so it gets room for that. */
const running = (arrow: Transition, stacked = false): Line[] => [
  cause(arrow, stacked).map((label) =>
    label.style === 'guard' ? { ...label, text: `${label.text}  ` } : label,
  ),
];

/** Every state and transition, with no action but those of states. */
export const BRIEF: Look = {
  state: heading,
  arrow: running,
  inside: running,
  // These make the game's chart wide and low, as a laptop's pane is.
  options: { 'elk.layered.nodePlacement.strategy': 'BRANDES_KOEPF', 'elk.randomSeed': '3' },
  gap: 6,
  statePadding: { width: 14, height: 10 },
  labelPadding: { width: 8, height: 4 },
};

/** States and arrows alone. */
export const BARE: Look = {
  state: (state) => [name(state)],
  arrow: running,
  gap: 6,
  statePadding: { width: 8, height: 8 },
  labelPadding: { width: 6, height: 2 },
};

/** Narrower, with each guard under its event. */
export const narrow = (look: Look): Look => ({
  ...look,
  arrow: (arrow, stacked) =>
    look.arrow(arrow, stacked).flatMap((line) => line.map((label) => [label])),
});

/** For the top level of this graph, whose boxes are closed. */
export function outline({ states }: Graph): Look {
  return {
    ...BARE,
    gap: 5,
    statePadding: { width: 8, height: 4 },
    inside: running,
    state(state) {
      const inside = state.parent ? states.filter(({ id }) => id.startsWith(`${state.id}.`)) : [];
      const [longest] = inside
        .map(({ id }) => id.slice(state.id.length + 1))
        .sort((a, b) => b.length - a.length);
      return longest ? [name(state), [{ text: longest, style: 'inner' }]] : [name(state)];
    },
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

/** Places lines in the middle of a box, or in its corner. Only a state's heading goes there. */
export function lettered(lines: Line[], box: Box, corner = false): Lettering[] {
  const spare = box.height - lines.length * LINE_HEIGHT;
  const top = box.y + 12 + (corner ? Math.min(6, spare - 2) : spare / 2);
  return lines.flatMap((line, row) =>
    line.map((label, index): Lettering => {
      const placed = { ...label, text: label.text.trimEnd(), y: top + row * LINE_HEIGHT };
      const x = corner ? box.x + 10 : box.x + box.width / 2;
      if (line.length === 1) return { ...placed, x, anchor: corner ? 'start' : 'middle' };
      // An event and its guard run outwards from where they meet, so no font makes them overlap.
      const meet = Math.round(x - widthOf(line) / 2 + widthOf(line.slice(0, 1)));
      return index === 0
        ? { ...placed, x: meet, anchor: 'end' }
        : { ...placed, x: meet + 6, anchor: 'start' };
    }),
  );
}

export interface Stack extends Size {
  /** Places the labels, one under another, from this top left corner. */
  at(x: number, y: number): Lettered[];
}

export function stackOf(
  transitions: readonly Transition[],
  linesOf: Look['arrow'],
  padding: Size,
): Stack {
  const rows = transitions.map((one) => {
    const lines = linesOf(one, transitions.length > 1);
    return { id: one.id, lines, ...sizeOf(lines, padding) };
  });
  const heightOf = (count: number): number =>
    rows.slice(0, count).reduce((sum, { height }) => sum + height, 0);
  const width = Math.max(0, ...rows.map((row) => row.width));
  return {
    width,
    height: heightOf(rows.length),
    at: (x, y) =>
      rows.map(({ id, height, lines }, row) => {
        const box = { x, y: y + heightOf(row), width, height };
        return { id, box, words: lettered(lines, box) };
      }),
  };
}
