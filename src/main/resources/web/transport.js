// Back, Play, Next, the speed and the scrubber, and the keys that do the same.

import { button, el, tr } from "./dom.js";

/** @import { Journey } from "./journey.js" */

const SPEEDS = [0.5, 1, 2, 4];
const MOVE_MILLIS = 750;
const JUMP_MILLIS = 220;

/** Long enough to read a caption. */
const PLAY_MILLIS = 3000;

/** The student has just asked for these steps, and is waiting for their end. */
const CATCH_UP_MILLIS = 1100;

export class Transport {
  #journey;
  #back = button(tr("← Back"), () => this.#step(-1), { id: "back" });
  #play = button("", () => this.#toggle(), { id: "play" });
  #next = button("", () => this.#step(1), { id: "next", class: "accent" });
  #speed = el("select", { id: "speed", "aria-label": tr("Speed") });
  #scrubber = el("input", { id: "scrubber", type: "range", min: "0", "aria-label": tr("Step") });
  #counter = el("span", { id: "counter" });
  element = el("footer", {}, this.#back, this.#play, this.#next, this.#speed);

  /** The time between two steps, or 0 while nothing plays. */
  #pace = 0;
  #timer = 0;

  /**
   * @param {Journey} journey
   * @param {(digit: number) => void} press
   */
  constructor(journey, press) {
    this.#journey = journey;
    this.#speed.append(...SPEEDS.map((it) => new Option(`${it}×`, String(it), false, it === 1)));
    this.element.append(this.#scrubber, this.#counter);
    this.#scrubber.addEventListener("input", () => journey.go(this.#scrubber.valueAsNumber));
    document.addEventListener("keydown", (event) => {
      const action = this.#actionOf(event, press);
      if (action) {
        event.preventDefault();
        action();
      }
    });
  }

  /**
   * How long the stage should take over a step onward, or over any other move.
   * @param {boolean} onward
   */
  millis(onward) {
    return (onward ? MOVE_MILLIS : JUMP_MILLIS) / Number(this.#speed.value);
  }

  /** Plays the detour that has just begun. */
  catchUp() {
    this.#pace = CATCH_UP_MILLIS;
    this.show();
  }

  /** @param {boolean} byItself whether the move was Play's own, as any other ends playing */
  show(byItself = true) {
    const { track, atEnd, detour, scene, lesson, holdsReader } = this.#journey;
    if (atEnd || holdsReader || !byItself) {
      this.#pace = 0;
    }
    const steps = lesson.scenes[track.scenes[track.scenes.length - 1]].step;
    // The first scene of a challenge is the lesson's, which counts the lesson's steps.
    const step = detour && track.index === 0 && scene.turn ? 0 : scene.step;
    // A button that became disabled would drop the focus.
    this.#back.setAttribute("aria-disabled", String(!detour && track.index === 0));
    this.#next.setAttribute("aria-disabled", String(atEnd && !this.#canLeave()));
    this.#next.textContent = atEnd && this.#canLeave() ? tr("Back to the lesson") : tr("Next →");
    this.#play.textContent = this.#pace > 0 ? tr("Pause") : tr("Play");
    this.#scrubber.max = String(track.scenes.length - 1);
    this.#scrubber.value = String(track.index);
    this.#scrubber.setAttribute("aria-valuetext", tr("Step {0} of {1}", step, steps));
    this.#counter.textContent = `${step} / ${steps}`;
    clearTimeout(this.#timer);
    if (this.#pace > 0) {
      const wait = this.#pace / Number(this.#speed.value);
      this.#timer = setTimeout(() => this.#advance(track.index + 1, this.#pace), wait);
    }
  }

  /** A challenge that is still open has no next step but the student's own. */
  #canLeave() {
    const { detour, scene } = this.#journey;
    return detour !== undefined && !scene.turn?.choices.length;
  }

  /**
   * @param {number} index
   * @param {number} pace
   */
  #advance(index, pace) {
    this.#journey.go(index);
    this.#pace = pace;
    this.show();
  }

  #toggle() {
    const { atEnd, track } = this.#journey;
    if (this.#pace > 0) {
      this.show(false);
    } else {
      this.#advance(atEnd ? 0 : track.index + 1, PLAY_MILLIS);
    }
  }

  /** @param {number} by */
  #step(by) {
    if (by < 0 || !this.#journey.atEnd || this.#canLeave()) {
      this.#journey.go(this.#journey.track.index + by);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(digit: number) => void} press
   * @returns {(() => void) | undefined}
   */
  #actionOf({ key, target, ctrlKey, metaKey, altKey }, press) {
    const within = (/** @type {string} */ kinds) =>
      target instanceof Element && target.closest(kinds) !== null;
    if (ctrlKey || metaKey || altKey || within("dialog")) {
      return undefined;
    }
    // A clicker sends these, and must work whatever has the focus.
    if (key === "PageDown" || key === "PageUp") {
      return () => this.#step(key === "PageDown" ? 1 : -1);
    }
    if (within("input:not([type=range]), select, textarea")) {
      return undefined;
    }
    const journey = this.#journey;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowRight: () => this.#step(1),
      ArrowLeft: () => this.#step(-1),
      Home: () => journey.go(0),
      End: () => journey.go(journey.track.scenes.length - 1),
      Escape: () => journey.open(journey.index),
      " ": within("button, a, summary") ? undefined : () => this.#toggle(),
    };
    return /^[1-9]$/.test(key) ? () => press(Number(key)) : actions[key];
  }
}
