// What a task shows, as plain data. One component draws any task from it.
import type { Answered } from '$lib/explain/method';
import { sizesFor } from '$lib/nim/bundles';
import { rowSizes, type Move, type Position } from '$lib/nim/rules';
import type { BundleMarks, Scene } from '$lib/table/scene';
import type { Exit, TaskEvent } from './task';

/** What a button asks for: something within the task, or to leave it. */
export type Intent = TaskEvent | Leaving;

export type Leaving =
  { type: 'NEXT' | 'RETAKE' } | { type: 'SKIP' } | { type: 'GO_TO'; index: number };

export interface Button {
  readonly label: string;
  readonly event: Intent;
  readonly primary?: boolean;
  /** Makes it a switch. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

export interface TaskView {
  readonly scene: Scene;
  /** Puts the pebbles into bundles. */
  readonly marks?: BundleMarks;
  readonly marked?: Move;
  readonly coveredRow?: number;
  /** Makes each bundle a button, which sends its row or its size. */
  readonly pointing?: { readonly type: 'ANSWER' | 'TOGGLE_SIZE'; readonly at: 'row' | 'size' };
  /** The one block of words: a headline, any of the three questions, and a note. */
  readonly headline: string;
  /** Lies over the emptied tray, as in the game, and the headline is then its own. */
  readonly result?: string;
  readonly verdict?: 'right' | 'wrong';
  readonly questions?: readonly Answered[];
  readonly note: string;
  /** For a screen reader, where it differs from the words above. */
  readonly announcement?: string;
  /** Where this is missing, there is no Take. */
  readonly canTake?: boolean;
  readonly buttons: readonly Button[];
  readonly exits?: readonly Exit[];
  readonly showBundles?: Button;
  readonly showHow?: Button;
}

/** A game's goal, where its task has no advice of its own. */
export const GOAL = 'The last counter wins.';

export const NEXT: Button = { label: 'Next', event: { type: 'NEXT' }, primary: true };

/** Tables like the test's, with help. */
export const PRACTICE = { kind: 'practice', level: 'larger' } as const;

export const SHOW_HOW: Button = { label: 'Show me how', event: { type: 'SHOW_HOW' } };

export const WRONG = { headline: 'Not quite', verdict: 'wrong' } as const;

export const goOn = (label: string): Button => ({
  label,
  event: { type: 'CONTINUE' },
  primary: true,
});

/** The sizes of bundle that a table's columns have. */
export const sizesOn = (start: Position): number[] => sizesFor([7, ...rowSizes(start)]);

export function sizeButtons(start: Position): Button[] {
  return sizesOn(start).map((value) => ({ label: `${value}`, event: { type: 'ANSWER', value } }));
}

/** One note, from those of its sentences that are there. */
export const joined = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
