import type { gameMachine, GameEvent, GameSnapshot } from '$lib/game/machine';
import { viewOf } from '$lib/game/view';
import { FIRST_STOP, type TourStep } from '$lib/inspector/subject';
import { OPENING } from '$lib/nim/rules';
import { selectOne } from './moves';

type State = Parameters<GameSnapshot['matches']>[0];

/** Plays on to a state, from wherever the visitor has stepped or rewound to. */
function* reach(now: () => GameSnapshot, state: State): Generator<GameEvent | 'timer'> {
  while (!now().matches(state)) {
    const game = viewOf(now());
    // A short table, or one of two people, may never give the computer a turn.
    if (game.over)
      yield { type: 'RESTART', setup: { start: OPENING, seats: ['person', 'casual'] } };
    else if (game.waiting) yield { type: 'RESUME' };
    else if (game.canTake) yield { type: 'TAKE' };
    else yield game.phase === 'selecting' ? selectOne(game) : 'timer';
  }
}

export const TOUR: readonly TourStep<typeof gameMachine>[] = [
  FIRST_STOP,
  {
    panel: 'chart',
    say: 'An event moves the machine along an arrow. A tap on a counter sends the event SELECT, which leads to ready.',
    script: (now) => reach(now, { selecting: 'ready' }),
  },
  {
    panel: 'context',
    say: 'The context is the machine’s data, such as the selection. Its rows count from 0.',
    script: () => [],
  },
  {
    panel: 'log',
    say: 'A [guard] is a condition on an arrow: ✓ is true, and ✗ is false. The tour asked for 99 counters, and [legal] refused.',
    *script(now) {
      yield* reach(now, 'selecting');
      yield { type: 'SELECT', move: { row: 0, count: 99 } };
    },
  },
  {
    panel: 'chart',
    say: 'Take sends TAKE, which leads to committing. A timer ends that state. Press Step to end it yourself.',
    script: (now) => reach(now, 'committing'),
  },
  {
    panel: 'chart',
    say: 'The computer’s turn has states of its own. In showing, the counters that it chose are raised.',
    script: (now) => reach(now, { computerThinking: 'showing' }),
  },
  {
    panel: 'source',
    say: 'Source shows the code of the active state, or of a state or arrow that you choose.',
    script: (now) => reach(now, 'selecting'),
  },
  {
    panel: 'log',
    say: 'Press any arrow in the log to rewind to it. You can play on from there, and no entry is erased.',
    script: () => [],
  },
  {
    panel: 'chart',
    say: 'That is the end of the tour. Press Done. Then make a move, or press a green event on the chart.',
    script: (now) => reach(now, 'selecting'),
  },
];
