// Learn, as the inspector runs it. It is given no storage, so nothing of a learner's is read or changed.
import type { GameSnapshot } from '$lib/game/machine';
import { FIRST_STOP, type Script, type TourStep } from '$lib/inspector/subject';
import type { CourseEvent, CourseInput } from '$lib/learn/flow/context';
import { courseMachine, type CourseSnapshot } from '$lib/learn/flow/machine';
import { eventFor, placeOf, viewOfTask } from '$lib/learn/flow/view';
import type { Intent, TaskView } from '$lib/learn/tasks/view';
import { FIRST_STEP } from '$lib/links/learn';
import { isPaired } from '$lib/nim/strategy';
import { countersLeft, type Move } from '$lib/nim/rules';
import LessonView from './LessonView.svelte';
import type { LinkedSubject } from './linked';
import { replay, selectOne } from './moves';

/** What the task's own buttons and counters would send. */
function intentsIn({ scene, canTake, buttons, showHow, showBundles }: TaskView): Intent[] {
  const table: Intent[] = [selectOne(scene), { type: 'CLEAR' }, { type: 'TAKE' }];
  return [
    ...(canTake !== undefined || scene.canSelect ? table : []),
    // Of several answers, the first stands for all.
    ...[showHow, showBundles, ...buttons].flatMap((button) => button?.event ?? []).reverse(),
  ];
}

type CourseScript = Script<typeof courseMachine>;

function gameIn({ children }: CourseSnapshot): GameSnapshot | undefined {
  const task = children.task?.getSnapshot();
  return task && 'game' in task.children ? task.children.game?.getSnapshot() : undefined;
}

/** Takes the winning side, if the task asks, and plays these moves. */
const playing = (moves: readonly Move[]): CourseScript =>
  function* (now) {
    const view = viewOfTask(now());
    if (!view || moves.length === 0) return;
    const side = isPaired(view.scene.start) ? 'GO_SECOND' : 'GO_FIRST';
    const start = view.buttons.find(({ event }) => [side, 'CONTINUE'].includes(event.type));
    if (start) yield eventFor(start.event);
    for (const event of replay(moves, () => gameIn(now()))) {
      if (event === 'timer') yield event;
      else yield event.type === 'PLAN' ? ['/task/game/', event] : eventFor(event);
    }
  };

const openFirstStep: CourseScript = () => [{ type: 'OPEN', place: FIRST_STEP, helpOff: false }];

const takeAll: CourseScript = function* (now) {
  yield* openFirstStep(now);
  yield eventFor({ type: 'SELECT', move: { row: 0, count: 4 } });
  yield eventFor({ type: 'TAKE' });
};

const TOUR: TourStep<typeof courseMachine>[] = [
  FIRST_STOP,
  {
    panel: 'log',
    say: 'Each running machine has a lane. course runs the task win, and win runs the game, nim.',
    script: openFirstStep,
  },
  {
    panel: 'log',
    say: 'A press goes down. course passes TAKE to win, win passes it to nim, and nim answers with MOVED.',
    script: takeAll,
  },
  {
    panel: 'log',
    say: 'News comes up. nim tells win ENDED, and win tells course SOLVED. Press an arrow, and Source shows the code that sent it.',
    *script(now) {
      const { phase, position, selection } = viewOfTask(now())?.scene ?? {};
      const wins = position && selection?.count === countersLeft(position);
      if (phase !== 'committing' || !wins) yield* takeAll(now);
      yield 'timer';
    },
  },
];

export function lessonSubject(input: CourseInput): LinkedSubject<typeof courseMachine> {
  return {
    machine: courseMachine,
    input,
    View: LessonView,
    lane: '/task/',
    events(course): Record<string, CourseEvent> {
      const view = viewOfTask(course);
      return {
        ...Object.fromEntries(
          (view ? intentsIn(view) : []).map((intent) => [intent.type, eventFor(intent)]),
        ),
        NEXT: { type: 'NEXT' },
        SKIP: { type: 'SKIP' },
        RETAKE: { type: 'RETAKE' },
        START_AGAIN: { type: 'START_AGAIN' },
        OPEN: { type: 'OPEN', place: placeOf(course), helpOff: false },
      };
    },
    quiet: () => ['OPEN'],
    tour: TOUR,
    place(course) {
      // A link never names the test's tables, so moves would mean nothing there.
      const game = course.matches('test') ? undefined : gameIn(course)?.context;
      // Practice's table is dealt from the course's seed.
      const seed = game && !course.matches('practice') ? game.dealSeed : course.context.seed;
      return {
        machine: 'lesson',
        lesson: { place: placeOf(course), moves: game?.moves ?? [], seed },
      };
    },
    open: ({ lesson }) =>
      lesson && {
        input,
        *script(now) {
          yield { type: 'OPEN', place: lesson.place, seed: lesson.seed, helpOff: false };
          yield* playing(lesson.moves)(now);
        },
      },
  };
}
