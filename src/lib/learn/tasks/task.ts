// What every kind of task has in common. Each kind is a machine and a view in this folder.
import type { GameEvent } from '$lib/game/machine';
import { sizesFor, type Bundle } from '$lib/nim/bundles';
import { rowSizes, type Move, type Position } from '$lib/nim/rules';
import type { BundleMarks, Scene } from '$lib/table/scene';

export interface Task {
  readonly kind: 'win' | 'split' | 'spot' | 'questions' | 'break';
  readonly start: Position;
  /** What to do. It is on show only while the table is as it was dealt. */
  readonly say?: string;
  /** Takes its place once the table has changed, so it must be true at any point. */
  readonly advice?: string;
  /** The idea to take away. It must be true however the learner got there. */
  readonly done?: string;
  readonly bundles?: boolean;
  /** In `win`: who starts. */
  readonly first?: 'you' | 'computer' | 'ask';
  /** In `win`: there is no help, and a slip ends the test. */
  readonly test?: boolean;
  /** In `questions`: how many of the three are answered for the learner. */
  readonly answered?: number;
}

export interface TaskInput {
  readonly task: Task;
  readonly helpOff: boolean;
  readonly seed: number;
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
}

export const announce = (type: TaskNews['type']) => (): TaskNews => ({ type });

export interface Effort {
  readonly slipped?: boolean;
  readonly helped?: boolean;
  readonly solved?: boolean;
  /** An earlier attempt solved it. */
  readonly replay?: boolean;
}

/** What a button asks for: something within the task, or to leave it. */
export type Request = TaskEvent | { type: 'NEXT' } | { type: 'SKIP' } | { type: 'RETAKE' };

export interface Button {
  readonly label: string;
  readonly event: Request;
  readonly primary?: boolean;
  /** Makes it a switch. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** Everything that a task shows at one moment, as plain data. */
export interface Screen {
  readonly say?: string;
  readonly scene: Scene;
  /** Puts the pebbles into bundles. */
  readonly marks?: BundleMarks;
  readonly marked?: Move;
  readonly coveredRow?: number;
  readonly pointAt?: (bundle: Bundle) => TaskEvent;
  readonly headline: string;
  readonly note: string;
  /** For a screen reader, where it differs from the words above. */
  readonly announcement?: string;
  /** Where this is missing, there is no Take. */
  readonly canTake?: boolean;
  readonly buttons: readonly Button[];
  /** A step that teaches what went wrong. */
  readonly lesson?: { label: string; step: string };
  readonly showBundles?: Button;
  readonly showHow?: Button;
}

export const NEXT: Button = { label: 'Next', event: { type: 'NEXT' }, primary: true };

export const SHOW_HOW: Button = { label: 'Show me how', event: { type: 'SHOW_HOW' } };

export const goOn = (label: string): Button => ({
  label,
  event: { type: 'CONTINUE' },
  primary: true,
});

/** One answer for each size of bundle that the table's columns have. */
export function sizeButtons(start: Position): Button[] {
  return sizesFor([7, ...rowSizes(start)]).map((value) => ({
    label: `${value}`,
    event: { type: 'ANSWER', value },
  }));
}

/** How the task went, and then its idea. */
export function closingWords({ slipped, helped, replay }: Effort, { done }: Task): string {
  const helpedHow = slipped ? 'after a slip, and with help' : 'with help';
  const cleanHow = replay ? 'again, with no slip' : 'on the first try';
  const how = helped ? helpedHow : slipped ? 'after a slip' : cleanHow;
  return `You did it ${how}. ${done ?? ''}`.trim();
}
