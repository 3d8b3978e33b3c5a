import type { GameEvent } from '$lib/game/machine';
import type { Move } from '$lib/nim/rules';
import { focusMainButton } from './focus';
import type { Scene } from './scene';

export interface Handlers {
  onselect: (move: Move) => void;
  onclear: () => void;
}

/** Turns the board's callbacks into a game's events. A selection moves focus to Take. */
export function handlersFor(
  send: (event: Extract<GameEvent, { type: 'SELECT' | 'CLEAR' }>) => void,
  scene: () => Scene,
): Handlers {
  return {
    onselect(move) {
      send({ type: 'SELECT', move });
      const { selection, canSelect } = scene();
      if (canSelect && selection?.row === move.row && selection.count === move.count)
        focusMainButton();
    },
    onclear() {
      if (scene().canSelect && scene().selection) send({ type: 'CLEAR' });
    },
  };
}
