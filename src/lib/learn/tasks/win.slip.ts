// What the task `win` shows after a wrong side or a wrong move.
import { explainWins } from '$lib/explain/reasons';
import { replyWords, sideWords, unpairedWords } from '$lib/explain/slips';
import { positionIn } from '$lib/game/setup';
import type { GameView } from '$lib/game/view';
import { announcement } from '$lib/game/wording';
import type { Position } from '$lib/nim/rules';
import { shapeOf } from '$lib/nim/shapes';
import { isPaired } from '$lib/nim/strategy';
import type { SnapshotFrom } from 'xstate';
import { shapeName } from './shapes';
import { WRONG, type TaskView } from './view';
import type { winMachine } from './win.machine';

type Win = SnapshotFrom<typeof winMachine>;

/** A reason that speaks of bundles must show them. */
export function marksFor(position: Position): Pick<TaskView, 'marks'> {
  const shape = explainWins(position)[0]?.shape ?? shapeOf(position);
  return shape === 'bundles' ? { marks: { judged: true } } : {};
}

function reason(win: Win): Pick<TaskView, 'note' | 'marks'> {
  const { task, game } = win.context;
  const [left, last] = [positionIn(game), game.moves.at(-1)];
  if (!last) return { note: sideWords(left), ...marksFor(left) };
  if (win.matches({ slipped: 'replied' })) return { note: replyWords(left, last) };
  if (task.shapes)
    return {
      note: `You left ${shapeName(left)}, which is not one of the shapes. So the computer can leave one, and win.`,
    };
  return { note: unpairedWords(left), marks: { judged: true } };
}

/** With help off, a slip draws no bundles, and so cannot speak of them. */
function cause(win: Win): Pick<TaskView, 'note' | 'marks'> {
  const { helpOff, showBundles, game } = win.context;
  const full = reason(win);
  if (!helpOff || showBundles || !full.marks) return full;
  if (game.moves.length > 0) return { note: 'After that move, the computer can force a win.' };
  const side = isPaired(game.start) ? 'second' : 'first';
  return { note: `Go ${side} here: the ${side} player can force a win.` };
}

export function slipView(win: Win, game: GameView): Omit<TaskView, 'scene'> {
  if (win.matches({ slipped: 'replying' })) {
    const note = 'Watch the computer’s reply.';
    return { ...WRONG, note, announcement: announcement(game), canTake: false, buttons: [] };
  }
  if (!win.context.task.test) {
    const buttons = [{ label: 'Try again', event: { type: 'TRY_AGAIN' }, primary: true } as const];
    return { ...WRONG, ...cause(win), buttons };
  }
  return {
    ...WRONG,
    ...cause(win),
    headline: 'A slip ends the test',
    buttons: [{ label: 'See the right answer', event: { type: 'NEXT' }, primary: true }],
  };
}
