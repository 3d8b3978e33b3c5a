import type { Seat, Seats, Side } from '$lib/game/setup';
import { FRESH, SEATS } from '$lib/links/study';
import { earlyChoice } from '$lib/table/early-choices';

/** One player is always a person, so choosing a computer changes the other seat too. */
export function withSeat(seats: Seats, side: Side, chosen: Seat): Seats {
  const other = chosen === 'person' ? seats[side === 0 ? 1 : 0] : 'person';
  return side === 0 ? [chosen, other] : [other, chosen];
}

/** The players, with any that were chosen while the page loaded. */
export function earlySeats(): Seats {
  const usual = FRESH.timeline.seats;
  return ([0, 1] as const).reduce((seats, side) => {
    const chosen = earlyChoice(SEATS, `#seat-${side}`);
    return chosen && chosen !== usual[side] ? withSeat(seats, side, chosen) : seats;
  }, usual);
}
