import { winnerIn } from '$lib/game/setup';
import type { StudyPlace } from '$lib/links/study';
import type { StudySnapshot } from './machine';

/** All that a reload must bring back. */
export function placeOf(study: StudySnapshot): StudyPlace {
  const { timeline } = study.context;
  const reviewing = study.matches({ timeline: 'reviewing' });
  // A review and a finished game show their verdicts anyway.
  const over = timeline.at === timeline.moves.length && winnerIn(timeline) !== undefined;
  return {
    ...study.context,
    kept: !study.matches({ keeping: 'free' }),
    review: reviewing ? 'here' : undefined,
    judged: study.matches({ verdicts: 'shown' }) && !reviewing && !over,
    tableOnly: study.matches({ view: 'tableOnly' }),
  };
}
