import { winnerIn, type Timeline } from '$lib/game/setup';
import type { SetDraft } from '$lib/links/study';

export interface StudyContext {
  readonly timeline: Timeline;
  /** The place that the latest jump left. */
  readonly from: number;
  /** The tables that deals have replaced, oldest first, until a person moves on the new one. */
  readonly replaced: readonly Timeline[];
  /** During a side trip: the game that it left, with `at` at the fork. */
  readonly prepared?: Timeline;
  /** A review was asked for in this game, so it comes before the tools. */
  readonly reviewFirst?: boolean;
  readonly showBundles: boolean;
  readonly helpOff?: boolean;
  readonly draft?: SetDraft;
  readonly seed: number;
}

/** With help off, moves are judged only in a game that has ended. */
export const mayJudge = ({
  timeline,
  helpOff,
}: Pick<StudyContext, 'timeline' | 'helpOff'>): boolean =>
  !helpOff || winnerIn(timeline) !== undefined;
