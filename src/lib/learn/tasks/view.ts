// What a task shows, as plain data. One component draws any task from it.
import { sizesFor } from '$lib/nim/bundles';
import { rowSizes, type Move, type Position } from '$lib/nim/rules';
import type { BundleMarks, Scene } from '$lib/table/scene';
import type { Effort, Task, TaskEvent } from './task';

/** What a button asks for: something within the task, or to leave it. */
export type Intent = TaskEvent | { type: 'NEXT' } | { type: 'SKIP' } | { type: 'RETAKE' };

export interface Button {
  readonly label: string;
  readonly event: Intent;
  readonly primary?: boolean;
  /** Makes it a switch. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** Everything that a task shows at one moment, as plain data. */
export interface TaskView {
  readonly say?: string;
  /** The words are one of the three questions. */
  readonly asks?: boolean;
  readonly scene: Scene;
  /** Puts the pebbles into bundles. */
  readonly marks?: BundleMarks;
  readonly marked?: Move;
  readonly coveredRow?: number;
  /** Makes each bundle a button, which sends its row or its size. */
  readonly pointing?: { readonly type: 'ANSWER' | 'TOGGLE_SIZE'; readonly at: 'row' | 'size' };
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
