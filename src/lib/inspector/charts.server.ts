// What the inspector needs of a machine that can only be worked out at build time.
import type { AnyStateMachine } from 'xstate';
import { READABLE, scaleIn, type Drawing } from './drawing/drawing';
import { everyWay, fitted } from './drawing/fit.server';
import { graphOf, topLevelOf } from './drawing/graph';
import { BARE, BRIEF, outline } from './drawing/labels';
import { sourceOf, type Source, type SourceFile } from './source/source.server';

export interface Drawn {
  readonly drawings: readonly [whole: Drawing, smaller?: Drawing];
  readonly source: Source;
}

/** The chart's pane at 1366x650 and at 390x664. */
const [LAPTOP, PHONE] = [
  { width: 815, height: 465 },
  { width: 382, height: 249 },
];

export async function draw(machine: AnyStateMachine, files: readonly SourceFile[]): Promise<Drawn> {
  const graph = graphOf(machine);
  const top = topLevelOf(graph);
  const whole = await fitted(graph, [BRIEF], LAPTOP);
  const source = sourceOf(files, graph);
  if (scaleIn(PHONE, whole) >= READABLE) return { drawings: [whole], source };
  // A parallel machine's top level has no arrows, and a flat one's is all of it.
  const closes = machine.root.type !== 'parallel' && top.states.length < graph.states.length;
  const smaller = closes
    ? await fitted(top, everyWay(outline(graph)), PHONE)
    : await fitted(graph, everyWay(BARE), LAPTOP);
  return { drawings: [whole, smaller], source };
}
