// Binds requestAnimationFrame and queued input to Python: one tick in flight, input behind it.

/**
 * @typedef {import("./protocol.js").ToyEvent} ToyEvent
 * @typedef {import("./protocol.js").Frame} Frame
 */

/**
 * Whether an event only looks at the board, and so can wait for the next frame.
 * @param {ToyEvent} event
 */
function isIdle({ type, phase }) {
  return type === "pan" || type === "zoom" || phase === "hover" || phase === "leave";
}

/**
 * A tick that failed must not stay in flight for ever: the next input starts another.
 * @param {unknown} error
 * @returns {Pick<Frame, "pace" | "changing">}
 */
function carryOn(error) {
  reportError(error);
  return { pace: "idle" };
}

export class Ticker {
  /** @type {ToyEvent[]} */
  #queue = [];
  /** @type {ToyEvent[]} */
  #sent = [];
  /** @type {(() => void)[]} */
  #waiters = [];
  #finishing = false;
  #inFlight = false;
  #wanted = false;
  #scheduled = 0;
  #lastTick = 0;
  #running = false;
  #tick;

  /** @param {(events: ToyEvent[], elapsed: number) => Promise<Pick<Frame, "pace" | "changing">>} tick */
  constructor(tick) {
    this.#tick = tick;
  }

  start() {
    [this.#running, this.#finishing] = [true, false];
    this.wake();
  }

  /** Let time stand still. Input waits for the next `start`. */
  suspend() {
    this.#running = false;
    for (const waiter of this.#waiters.splice(0)) waiter();
  }

  /** Suspend once Python has taken all input and finished the work that came of it. */
  finish() {
    this.#finishing = true;
    if (!this.#inFlight && !this.#queue.length) this.suspend();
  }

  get unanswered() {
    return [...this.#sent, ...this.#queue];
  }

  /** Wait until Python has taken all input and finished its work, without suspending. */
  async answered() {
    if (!this.#running) return;
    const answer = new Promise((resolve) => this.#waiters.push(() => resolve(null)));
    this.wake();
    await answer;
  }

  /** @param {ToyEvent} event */
  send(event) {
    // Only the latest position of an idle pointer matters.
    if (event.phase === "hover" && this.#queue.at(-1)?.phase === "hover") this.#queue.pop();
    this.#queue.push(event);
    if (isIdle(event)) this.#nextFrame();
    else this.wake();
  }

  /** Tick as soon as Python is free. */
  async wake() {
    this.#wanted = true;
    if (this.#inFlight || !this.#running) return;
    [this.#inFlight, this.#wanted] = [true, false];
    const now = performance.now();
    const elapsed = this.#lastTick ? (now - this.#lastTick) / 1000 : 0;
    // Ask for the next frame now, so that a tick which outlasts a frame is followed at once.
    if (this.#lastTick) this.#nextFrame();
    this.#sent = this.#queue.splice(0);
    const { pace, changing } = await this.#tick(this.#sent, elapsed).catch(carryOn);
    [this.#inFlight, this.#sent] = [false, []];
    if (!changing && !this.#queue.length) {
      if (this.#finishing) this.suspend();
      for (const waiter of this.#waiters.splice(0)) waiter();
    }
    this.#lastTick = pace === "idle" ? 0 : now;
    if (pace === "now" || this.#wanted) this.wake();
    else if (pace === "frame") this.#nextFrame();
  }

  #nextFrame() {
    this.#scheduled ||= requestAnimationFrame(() => {
      this.#scheduled = 0;
      this.wake();
    });
  }
}
