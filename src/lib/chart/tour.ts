import type { GameEvent } from '$lib/game/machine';
import { atEnd, entryIn, seek, withEvent, type Log } from './log';
import { timerIn } from './replay';

export type Panel = 'chart' | 'log' | 'context' | 'source';

interface TourStep {
  readonly panel: Panel;
  readonly say: string;
  /** Brings about what the words describe. It only adds to the log, so nothing is lost. */
  readonly act: (log: Log) => Log;
}

function play(from: Log, ...events: (GameEvent | 'timer')[]): Log {
  return events.reduce((log, step) => {
    const event = step === 'timer' ? timerIn(entryIn(log))?.event : step;
    return event ? withEvent(log, event) : log;
  }, from);
}

export const TOUR: readonly TourStep[] = [
  {
    panel: 'context',
    say: 'A tap on a counter sends SELECT. The machine keeps it in its context, as the selection.',
    act: (log) => {
      // The settings stay as they are. A computer that starts has made its move.
      const { start, seats } = entryIn(atEnd(log)).context;
      const moves = seats[0] === 'person' ? [] : [{ row: 2, count: 1 }];
      return play(
        atEnd(log),
        { type: 'JUMP', to: { start, seats, moves } },
        { type: 'SELECT', move: { row: 0, count: 1 } },
      );
    },
  },
  {
    panel: 'log',
    say: 'This SELECT asks for 4 from a row of 3. The guard [legal] refuses it, and nothing changes.',
    act: (log) => play(log, { type: 'SELECT', move: { row: 0, count: 4 } }),
  },
  {
    panel: 'chart',
    say: 'Take sends TAKE. The chart follows that arrow, and the state committing lights up.',
    act: (log) => play(log, { type: 'TAKE' }),
  },
  {
    panel: 'source',
    say: 'A timer ended, and the computer thinks. This is the code of the state that it is in.',
    act: (log) => play(log, 'timer'),
  },
  {
    panel: 'log',
    say: 'A second TAKE has no arrow here, so it is refused. The log shows that nothing changed.',
    act: (log) => play(log, { type: 'TAKE' }),
  },
  {
    panel: 'log',
    say: 'Press any entry to rewind to it. This is SELECT again, and the counter is back.',
    act: (log) => seek(log, log.at - 4),
  },
  {
    panel: 'chart',
    say: 'That is the end of the tour. Now make a move yourself, or press any part of the chart.',
    // The computer finishes its move, so that the table waits for the player.
    act: (log) => play(atEnd(log), 'timer', 'timer', 'timer'),
  },
];
