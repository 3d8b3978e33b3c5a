// What every kind of task has in common. Each kind is a machine and a view in this folder.
import type { GameEvent } from '$lib/game/machine';
import type { Played } from '$lib/game/setup';
import type { Place } from '$lib/links/learn';
import type { Position } from '$lib/nim/rules';
import { senderToParent } from '$lib/statechart/send';

/** A way out of the task: to a place in Learn, or else to the game. */
export interface Exit {
  readonly label: string;
  readonly to?: Place;
}

interface Basics {
  readonly start: Position;
  /** What to do. It is on show only while the table is as it was dealt. */
  readonly say?: string;
  /** The idea to take away. It must be true however the learner got there. */
  readonly done?: string;
  /** Offered once it is done; in the test, before a side is chosen. */
  readonly exits?: readonly Exit[];
}

export type Task = Basics &
  (
    | {
        readonly kind: 'win';
        readonly first?: 'you' | 'computer' | 'ask';
        /** Takes the place of `say` once the table has changed, so it must be true at any point. */
        readonly advice?: string;
        /** `judged` shows the bundles, with a tick or a cross over each size. `offered` gives a switch. */
        readonly bundles?: 'judged' | 'offered';
        /** The game goes on from here. */
        readonly resume?: Played;
        /** Help and slips speak of the shapes, and never of bundles. */
        readonly shapes?: boolean;
        /** There is no help, and a slip ends the test. */
        readonly test?: boolean;
      }
    | {
        readonly kind: 'questions';
        readonly bundles?: boolean;
        /** The first two questions are shown with their answers. */
        readonly rowGiven?: boolean;
        /** The other rows need every smaller size. The answer shows that the row has enough. */
        readonly hardest?: boolean;
      }
    /** `say` is its headline. In the test, it looks back at what `slipped`. */
    | { readonly kind: 'example'; readonly slipped?: 'side' | 'move' }
    | { readonly kind: 'spot'; readonly bundles?: boolean }
    | { readonly kind: 'split' }
    | { readonly kind: 'break' }
  );

export type Kind = Task['kind'];
export type TaskOf<K extends Kind> = Extract<Task, { kind: K }>;

export interface TaskInput<K extends Kind = Kind> {
  readonly task: TaskOf<K>;
  readonly helpOff: boolean;
  readonly seed: number;
}

const isOf = <K extends Kind>(kind: K, task: Task): task is TaskOf<K> => task.kind === kind;

/** The course gives every machine the same type of input. This narrows it, as `assertEvent` does an event. */
export function inputFor<K extends Kind>(kind: K, input: TaskInput): TaskInput<K> {
  const { task } = input;
  if (!isOf(kind, task)) throw new TypeError(`A ${task.kind} task was given to ${kind}.`);
  return { ...input, task };
}

export type TaskEvent =
  | GameEvent
  | { type: 'CONTINUE' | 'GO_FIRST' | 'GO_SECOND' | 'TRY_AGAIN' | 'SHOW_HOW' | 'TOGGLE_BUNDLES' }
  /** The value is a bundle's size or a row, as the question asks. */
  | { type: 'ANSWER' | 'TOGGLE_SIZE'; value: number };

export const valueOf = (event: TaskEvent): number => ('value' in event ? event.value : 0);

/** What a task tells the course, as it happens, so that leaving a task cannot hide a slip. */
export interface TaskNews {
  type: 'SLIPPED' | 'HELPED' | 'SOLVED';
  /** The table on which a game's slip was made. */
  at?: Position;
}

/** The test's game, which the course keeps while the learner looks at another place. */
export interface GameSoFar {
  type: 'PLAYED';
  game: Played;
}

export const sendToCourse = senderToParent<TaskNews | GameSoFar>();

export interface Effort {
  readonly begun?: boolean;
  readonly skipped?: boolean;
  readonly slipped?: boolean;
  readonly helped?: boolean;
  readonly solved?: boolean;
  /** An earlier attempt solved it. */
  readonly replay?: boolean;
}
