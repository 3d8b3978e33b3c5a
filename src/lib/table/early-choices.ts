import { browser } from '$app/environment';
import { INITIAL_SETTINGS, type Settings } from '$lib/game/settings';
import type { GameEvent } from '$lib/game/machine';

// What a player chose on the prerendered page. Read these before hydration redraws it: every link
// is a full page load, so a page's script always starts on that page's own markup.

function find(selector: string): HTMLElement | null {
  return browser ? document.querySelector(selector) : null;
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

/** Whichever of these values a radio or an option holds as chosen. */
export function earlyChoice<Value extends string>(
  values: readonly Value[],
  within = 'main',
): Value | undefined {
  return values.find((value) => find(`${within} [value=${value}]:checked`));
}

export function earlySettings(): Settings {
  return {
    opponent: earlyChoice(['perfect']) ?? INITIAL_SETTINGS.opponent,
    first: earlyChoice(['computer']) ?? INITIAL_SETTINGS.first,
  };
}
