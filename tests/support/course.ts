import { createActor, SimulatedClock } from 'xstate';
import { courseMachine } from '../../src/lib/learn/flow/machine';
import { eventFor, placeOf, viewOfTask } from '../../src/lib/learn/flow/view';
import { STEPS } from '../../src/lib/learn/course/steps';
import { readLink, writeLink } from '../../src/lib/links/learn';
import { rowSizes, takeLimit } from '../../src/lib/nim/rules';
import { rightAction } from './learner';
import { moverWins, winsBySearch } from './oracle';

/** The course with no browser, used as a learner would: by the screen's words and buttons. */
export function openCourse(link, seed = 1, actors = {}) {
  const clock = new SimulatedClock();
  const actor = createActor(courseMachine.provide({ actors }), {
    input: { steps: STEPS, seed },
    clock,
  }).start();
  let requests = 0;
  const course = {
    actor,
    clock,
    open: (link) => actor.send({ type: 'OPEN', ...readLink(link, STEPS) }),
    snapshot: () => actor.getSnapshot(),
    context: () => actor.getSnapshot().context,
    link: () => writeLink(placeOf(actor.getSnapshot())),
    screen: () => viewOfTask(actor.getSnapshot()),
    rows: () => rowSizes(course.screen().scene.position),
    labels: () => course.screen().buttons.map(({ label }) => label),
    request(event) {
      // A loop that never ends would hang the run, where no timeout can stop it.
      if (++requests > 2000) throw new Error(`Stuck at “${course.screen().note}”`);
      actor.send(eventFor(event));
      for (let step = 0; step < 5; step++) clock.increment(400);
    },
    press(label) {
      const { buttons, showBundles, showHow } = course.screen();
      const button = [...buttons, showBundles, showHow].find((one) => one?.label === label);
      if (!button || button.disabled) throw new Error(`No “${label}” among ${course.labels()}.`);
      course.request(button.event);
    },
    select: (move) => actor.send({ type: 'PRESS', event: { type: 'SELECT', move } }),
    take(move) {
      course.select(move);
      course.request({ type: 'TAKE' });
    },
    /** Picks the right side if asked, and wins. */
    win() {
      const most = takeLimit(course.screen().scene.start);
      const side = moverWins(course.rows(), most) ? 'Go first' : 'Go second';
      for (const label of ['Start', side]) if (course.labels().includes(label)) course.press(label);
      while (course.screen() && course.rows().some(Boolean))
        course.take(winsBySearch(course.rows(), most)[0]);
    },
    /** Does the task in hand with no slip, whatever its kind. */
    solve() {
      if (actor.getSnapshot().children.task.src === 'win') return course.win();
      while (!course.labels().includes('Next')) {
        const action = rightAction(course.screen(), course.rows());
        if (action.select) action.select.forEach(course.select);
        else action.press.forEach(course.press);
      }
    },
  };
  course.open(link);
  return course;
}
