// Makes the browser's Back close a dialog or leave a mode before it leaves the toy.
//
// While there is something to close, the history has a guard: a second entry for the same board.
// A guard that is no longer needed stays, since removing it would race with other navigation, and
// Back then passes through it.

export class Back {
  /** The mark of the guard that the history is at, if it is at one. */
  #guard = history.state?.over;
  #close;
  #stay;

  /**
   * @param {() => boolean} close Closes the topmost thing, and says whether there was one.
   * @param {() => void} stay Gives the history's present entry the board that is on screen.
   */
  constructor(close, stay) {
    this.#close = close;
    this.#stay = stay;
  }

  /** Call this whenever there is something to close. */
  guard() {
    if (this.#guard) return;
    const { ids } = history.state ?? {};
    this.#guard = Math.random();
    history.replaceState({ ids, under: this.#guard }, "");
    history.pushState({ ids, over: this.#guard }, "");
  }

  /** Follow a move through the history. Says whether it was only a step off the guard. */
  absorbs() {
    const steppedOff = this.#guard && this.#guard === history.state?.under;
    this.#guard = history.state?.over;
    if (!steppedOff) return false;
    this.#stay();
    if (!this.#close()) history.back();
    return true;
  }
}
