// Steps with pauses between them, which an impatient player can skip.

export class Timeline {
  /** @type {[act: () => void, pause: number][]} */
  #steps = [];
  #timer = 0;

  get isPlaying() {
    return this.#steps.length > 0;
  }

  /** @param {[act: () => void, pause: number][]} steps With pauses in milliseconds. */
  play(steps) {
    this.#steps = steps;
    this.#next();
  }

  /** Does at once all that is left. */
  finish() {
    clearTimeout(this.#timer);
    for (const [act] of this.#steps.splice(0)) act();
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#steps = [];
  }

  #next() {
    const [act, pause] = this.#steps.shift() ?? [];
    act?.();
    if (pause) this.#timer = window.setTimeout(() => this.#next(), pause);
    else if (act) this.#next();
  }
}
