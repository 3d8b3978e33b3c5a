// What every kind of task has in common. Each kind is a machine and a view in this folder.
import type { GameEvent } from '$lib/game/machine';
import type { Bundle } from '$lib/nim/bundles';
import type { Move, Position } from '$lib/nim/rules';
import type { BundleMarks, Scene } from '$lib/table/scene';

export interface Task {
  readonly kind: 'win';
  readonly start: Position;
  /** What to do. It is on show only while the table is as it was dealt. */
  readonly say?: string;
  /** Takes its place once the table has changed, so it must be true at any point. */
  readonly advice?: string;
  /** The idea to take away. It must be true however the learner got there. */
  readonly done?: string;
  readonly bundles?: boolean;
  readonly first?: 'you' | 'computer' | 'ask';
}

export interface TaskInput {
  readonly task: Task;
  readonly seed: number;
}

export type TaskEvent =
  GameEvent | { type: 'CONTINUE' | 'GO_FIRST' | 'GO_SECOND' | 'TRY_AGAIN' | 'TOGGLE_BUNDLES' };

/** What a task tells the course, as it happens, so that leaving a task cannot hide a slip. */
export interface TaskNews {
  type: 'SLIPPED' | 'HELPED' | 'SOLVED';
}

export interface Effort {
  readonly slipped?: boolean;
  readonly helped?: boolean;
  readonly solved?: boolean;
}

/** What a button asks for: something within the task, or to leave it. */
export type Request = TaskEvent | { type: 'NEXT' } | { type: 'SKIP' };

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
  readonly pointAt?: (bundle: Bundle) => TaskEvent;
  readonly headline: string;
  readonly note: string;
  /** For a screen reader, where it differs from the words above. */
  readonly announcement?: string;
  /** Where this is missing, there is no Take. */
  readonly canTake?: boolean;
  readonly buttons: readonly Button[];
  readonly showBundles?: Button;
}

export const NEXT: Button = { label: 'Next', event: { type: 'NEXT' }, primary: true };

/** How the task went, and then its idea. */
export function closingWords({ slipped, helped }: Effort, { done }: Task): string {
  const helpedHow = slipped ? 'after a slip, and with help' : 'with help';
  const how = helped ? helpedHow : slipped ? 'after a slip' : 'on the first try';
  return `You did it ${how}. ${done ?? ''}`.trim();
}
