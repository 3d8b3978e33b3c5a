import type { AnyMachineSnapshot, AnyStateMachine, SnapshotFrom } from 'xstate';
import { breakMachine } from './break.machine';
import { breakView } from './break.view';
import { exampleMachine } from './example.machine';
import { exampleView } from './example.view';
import { questionsMachine } from './questions.machine';
import { questionsView } from './questions.view';
import { splitMachine } from './split.machine';
import { splitView } from './split.view';
import { spotMachine } from './spot.machine';
import { spotView } from './spot.view';
import type { Effort, Kind, TaskOf } from './task';
import type { TaskView } from './view';
import { winMachine } from './win.machine';
import { winView } from './win.view';

type View<Snapshot> = (snapshot: Snapshot, effort: Effort) => TaskView;

interface MachineFor<K extends Kind> {
  getInitialSnapshot(...args: never): { context: { task: TaskOf<K> } };
}

/** A machine that carries its view. The two must agree on the snapshot's type. */
function withView<Machine extends AnyStateMachine>(
  machine: Machine,
  view: NoInfer<View<SnapshotFrom<Machine>>>,
): Machine & { view: View<AnyMachineSnapshot> } {
  const isOwn = (snapshot: AnyMachineSnapshot): snapshot is SnapshotFrom<Machine> =>
    snapshot.machine === machine;
  return Object.assign(machine, {
    view(snapshot: AnyMachineSnapshot, effort: Effort) {
      if (!isOwn(snapshot)) throw new TypeError(`This is no snapshot of ${machine.id}.`);
      return view(snapshot, effort);
    },
  });
}

/** Every kind of task. The course's chart gets a state and a branch for each. */
export const KINDS = {
  win: withView(winMachine, winView),
  split: withView(splitMachine, splitView),
  spot: withView(spotMachine, spotView),
  example: withView(exampleMachine, exampleView),
  questions: withView(questionsMachine, questionsView),
  break: withView(breakMachine, breakView),
} satisfies { [K in Kind]: MachineFor<K> };

const isKind = (name: string): name is Kind => name in KINDS;

export const KIND_NAMES: Kind[] = Object.keys(KINDS).filter(isKind);
