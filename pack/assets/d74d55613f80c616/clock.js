// Counts the seconds for which a puzzle is in front of its player.

const TICK = 500;

export class Clock {
  /** `onTime` is given the seconds that have passed, until `signal` aborts. */
  constructor(onTime, signal) {
    this.onTime = onTime;
    this.last = performance.now();
    const timer = setInterval(() => this.tick(), TICK);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  tick() {
    // A long gap is a sleeping device, not thinking time.
    const passed = Math.min(performance.now() - this.last, 4 * TICK) / 1000;
    this.last = performance.now();
    if (!document.hidden) this.onTime(passed);
  }
}
