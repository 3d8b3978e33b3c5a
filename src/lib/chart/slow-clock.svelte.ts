interface Timer {
  readonly fire: () => void;
  readonly length: number;
  left: number;
}

/** An actor's clock that can be slowed, paused and stepped. Its owner feeds it real time. */
export class SlowClock {
  /** Machine milliseconds per real one; 0 is paused. */
  rate = $state(1);
  /** How far the next timer has got, from 0 to 1; undefined when none is running. */
  progress = $state<number>();
  #timers: Timer[] = [];

  setTimeout(fire: () => void, length: number): Timer {
    const timer = { fire, length, left: length };
    this.#keep([...this.#timers, timer]);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    this.#keep(this.#timers.filter((other) => other !== timer));
  }

  /** Fires one timer at most, so that however late a frame is, each state gets drawn. */
  advance(realTime: number): void {
    if (this.rate > 0) this.#pass(realTime * this.rate);
  }

  /** Skips to the next timer. */
  step(): void {
    this.#pass(Infinity);
  }

  #pass(time: number): void {
    const [next] = this.#timers;
    if (!next) return;
    const passed = Math.min(time, next.left);
    for (const timer of this.#timers) timer.left -= passed;
    if (next.left > 0) return this.#keep(this.#timers);
    this.clearTimeout(next);
    next.fire();
  }

  #keep(timers: Timer[]): void {
    this.#timers = timers.toSorted((a, b) => a.left - b.left);
    const [next] = this.#timers;
    this.progress = next && 1 - next.left / (next.length || 1);
  }
}
