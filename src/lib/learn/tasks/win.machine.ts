import { senderTo, senderToParent } from '$lib/statechart/send';
import { childGame, type GameNews } from '$lib/game/child';
import { moverIn, personMoves, positionIn, type Played } from '$lib/game/setup';
import { play, type Move } from '$lib/nim/rules';
import { shapeOf, simplestWin } from '$lib/nim/shapes';
import { isPaired, winningMoves } from '$lib/nim/strategy';
import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { inputFor, sendToCourse, type TaskOf, type TaskEvent, type TaskInput } from './task';

interface WinContext extends TaskInput<'win'> {
  /** The task's own, until the learner has chosen. */
  readonly first: TaskOf<'win'>['first'];
  readonly game: Played;
  readonly showBundles: boolean;
  /** Show me how has been used on this turn. */
  readonly told?: boolean;
}

type WinEvent = TaskEvent | GameNews;

function dealt(
  { start }: TaskOf<'win'>,
  first: TaskOf<'win'>['first'],
): Pick<WinContext, 'first' | 'game'> {
  const seats: Played['seats'] = first === 'computer' ? ['tutor', 'person'] : ['person', 'tutor'];
  return { first, game: { start, seats, moves: [] } };
}

function gameIn(event: WinEvent): Played {
  assertEvent(event, 'MOVED');
  return event.game;
}

const computerCanWin = (game: Played): boolean =>
  moverIn(game) !== 'person' && !isPaired(positionIn(game));

/** The winning move, where it takes the three questions to explain it. */
function moveToWorkOut({ task, game }: WinContext): Move | undefined {
  const position = positionIn(game);
  const move = simplestWin(position);
  return !task.shapes && move && shapeOf(play(position, move)) === 'bundles' ? move : undefined;
}

const actors = { game: childGame(senderToParent<WinEvent>()) };
type Children = { game: 'game' };
const sendToGame = senderTo<typeof actors, Children>('game');

export const winMachine = setup({
  types: {
    input: {} as TaskInput,
    context: {} as WinContext,
    events: {} as WinEvent,
    children: {} as Children,
  },
  actors,
  guards: {
    /** The learner has still to choose who starts. */
    learnerChooses: ({ context }) => context.first === 'ask',
    /** The computer is to make the first move. */
    computerStarts: ({ context: { game } }) =>
      game.moves.length === 0 && moverIn(game) !== 'person',
    /** The table is paired, so whoever starts loses. */
    startIsPaired: ({ context }) => isPaired(context.task.start),
    /** Help is on, this is not the test, and the turn is the learner’s. */
    mayHelp: ({ context: { task, helpOff, game } }) =>
      !helpOff && !task.test && moverIn(game) === 'person',
    /** This is not the test, where a slip cannot be taken back. */
    mayRepeat: ({ context }) => !context.task.test,
    /** The winning move has a simple reason, such as two equal rows, or there is no winning move. */
    reasonIsSimple: ({ context }) => !moveToWorkOut(context),
    /** The learner’s move lets the computer win. */
    lostTheWin: ({ event }) => computerCanWin(gameIn(event)),
    /** No bundles are on show, and any winning reply can be understood just by seeing it played. */
    replyIsSimple: ({ context }) => {
      if (context.showBundles) return false;
      const position = positionIn(context.game);
      return winningMoves(position).every((move) => shapeOf(play(position, move)) !== 'bundles');
    },
  },
  actions: {
    /** Goes back to the task’s beginning. */
    startAgain: assign(({ context: { task } }) => ({
      ...dealt(task, task.first),
      told: false,
    })),
    /** Seats the side that the learner chose to go first. */
    chooseSide: assign(({ context, event }) =>
      dealt(context.task, event.type === 'GO_FIRST' ? 'you' : 'computer'),
    ),
    /** Notes the move that the game announced. */
    record: assign(({ event }) => ({ game: gameIn(event), told: false })),
    /** Drops the learner’s last move, and any reply. */
    takeBack: assign(({ context: { game } }) => {
      const slip = game.moves.findLastIndex((_, index) => personMoves(game, index));
      return { game: { ...game, moves: game.moves.slice(0, slip) } };
    }),
    /** Notes that the answer is given for this turn. */
    tell: assign({ told: true }),
    /** Puts the pebbles into bundles, or back into plain rows. */
    toggleBundles: assign(({ context }) => ({ showBundles: !context.showBundles })),
    /** Sets the child game to the seats and moves in this chart’s context. */
    jump: sendToGame(({ context }) => ({ type: 'JUMP', to: context.game })),
    /** After the three questions, lifts their move, so that the bundles show what it leaves. */
    liftShownMove: enqueueActions(({ context, enqueue }) => {
      const move = context.told && moveToWorkOut(context);
      if (move) enqueue(sendToGame(() => ({ type: 'SELECT', move })));
    }),
    /** Asks the computer not to move yet. */
    hold: sendToGame(() => ({ type: 'HOLD' })),
    /** Lets the computer move. */
    resume: sendToGame(() => ({ type: 'RESUME' })),
    /** Passes the table’s event on to the game. */
    forward: sendToGame(({ event }) => {
      assertEvent(event, ['SELECT', 'CLEAR', 'TAKE']);
      return event;
    }),
    /** In the test, tells the course how far the game has come. */
    announceGame: enqueueActions(({ context: { task, game }, enqueue }) => {
      if (task.test) enqueue(sendToCourse(() => ({ type: 'PLAYED', game })));
    }),
    /** Tells the course of a slip. */
    announceSlip: sendToCourse(({ context: { game } }) => ({
      type: 'SLIPPED',
      at: positionIn({ ...game, moves: game.moves.slice(0, -1) }),
    })),
    /** Tells the course that help was used. */
    announceHelp: sendToCourse(() => ({ type: 'HELPED' })),
    /** Tells the course that the task is done. */
    announceSolved: sendToCourse(() => ({ type: 'SOLVED' })),
  },
}).createMachine({
  id: 'win',
  description:
    'The learner must win a position. The table’s events reach the game only in playing.',
  context: ({ input }) => {
    const { task } = inputFor('win', input);
    const table = task.resume ? { first: undefined, game: task.resume } : dealt(task, task.first);
    return { ...input, task, ...table, showBundles: task.bundles === 'judged' };
  },
  invoke: { id: 'game', src: 'game', input: ({ context: { game, seed } }) => ({ ...game, seed }) },
  initial: 'starting',
  states: {
    starting: {
      description: 'Decides what comes next. No time passes here.',
      always: [
        { guard: 'learnerChooses', target: 'asking' },
        { guard: 'computerStarts', actions: 'hold', target: 'waitingForStart' },
        'playing',
      ],
    },
    waitingForStart: {
      description: 'The computer waits, so that the words can be read before it moves.',
      on: { CONTINUE: { actions: 'resume', target: 'playing' } },
    },
    asking: {
      description: 'The learner chooses to go first or second.',
      on: {
        GO_FIRST: [
          { guard: 'startIsPaired', target: 'wrongSide' },
          { actions: 'chooseSide', target: 'playing' },
        ],
        GO_SECOND: [
          { guard: 'startIsPaired', actions: ['chooseSide', 'jump'], target: 'playing' },
          'wrongSide',
        ],
        TOGGLE_BUNDLES: { guard: 'mayHelp', actions: ['toggleBundles', 'announceHelp'] },
        SHOW_HOW: { guard: 'mayHelp', target: 'showingHow' },
      },
    },
    showingHow: {
      description: 'The three questions are answered for the table as it stands.',
      entry: ['tell', 'jump', 'announceHelp'],
      always: { guard: 'reasonIsSimple', target: 'starting' },
      on: { CONTINUE: 'starting' },
    },
    wrongSide: {
      description: 'The learner is told why the other side wins.',
      entry: 'announceSlip',
      on: { TRY_AGAIN: { guard: 'mayRepeat', target: 'asking' } },
    },
    playing: {
      description: 'The game goes on for as long as the learner keeps the win.',
      entry: ['liftShownMove', 'announceGame'],
      on: {
        SELECT: { actions: 'forward' },
        CLEAR: { actions: 'forward' },
        TAKE: { actions: 'forward' },
        TOGGLE_BUNDLES: { guard: 'mayHelp', actions: ['toggleBundles', 'announceHelp'] },
        SHOW_HOW: { guard: 'mayHelp', target: 'showingHow' },
        RESTART: { guard: 'mayRepeat', actions: ['startAgain', 'jump'], target: 'starting' },
        MOVED: [
          { guard: 'lostTheWin', actions: 'record', target: 'slipped' },
          { actions: ['record', 'announceGame'] },
        ],
        ENDED: {
          description:
            'The game is over. Any slip would have left this state, so the learner has won.',
          target: 'solved',
        },
      },
    },
    slipped: {
      description: 'The learner’s move let the win go.',
      entry: 'announceSlip',
      initial: 'judging',
      on: { TRY_AGAIN: { guard: 'mayRepeat', actions: ['takeBack', 'jump'], target: 'playing' } },
      states: {
        judging: {
          description: 'Decides how to show it. No time passes here.',
          always: [{ guard: 'replyIsSimple', target: 'replying' }, 'stopped'],
        },
        replying: {
          description: 'The computer plays its winning reply.',
          on: { MOVED: { actions: 'record', target: 'replied' } },
        },
        replied: { description: 'The learner is told what the reply left.' },
        stopped: {
          description: 'The table stays as the learner left it, to show what has no partner.',
          entry: ['jump', 'hold'],
        },
      },
    },
    solved: { description: 'The learner took the last counter.', entry: 'announceSolved' },
  },
});
