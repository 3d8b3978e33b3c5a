import { browser } from '$app/environment';
import { INITIAL_SETTINGS, type Settings } from '$lib/game/settings';
import type { GameEvent } from '$lib/game/machine';

// What a player chose on the prerendered page. Read these before hydration redraws it.

function find(selector: string): HTMLElement | null {
  return browser ? document.querySelector(`[data-loading] ${selector}`) : null;
}

/** The selection, and then Take if it was pressed. The machine decides whether they are legal. */
export function earlyEvents(): GameEvent[] {
  const counter = find('[data-counter][aria-pressed=true]');
  const row = counter?.closest<HTMLElement>('[data-row]');
  if (!counter || !row) return [];
  const move = { row: Number(row.dataset.row), count: Number(counter.dataset.counter) };
  const select: GameEvent = { type: 'SELECT', move };
  return find('[data-taken]') ? [select, { type: 'TAKE' }] : [select];
}

export function earlySettings(): Settings {
  return {
    opponent: find('[value=perfect]:checked') ? 'perfect' : INITIAL_SETTINGS.opponent,
    first: find('[value=computer]:checked') ? 'computer' : INITIAL_SETTINGS.first,
  };
}
