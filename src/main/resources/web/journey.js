// Where the student is: at a stop of the lesson, or on a detour from it. A detour is a try, a
// schedule or their own moves in a challenge, and is only ever a list of the page's scenes.

import { isRight } from "./answers.js";
import { keep, progressOf, record } from "./storage.js";

/** @typedef {{scenes: number[], index: number, attempt?: number, check?: number, row?: Choice}} Detour */

export class Journey {
  index = 0;
  /** @type {Detour | undefined} */
  detour;
  /** A choice that was just made, but had not been played ahead. @type {Choice | undefined} */
  refused;
  /** The tries whose ends have been seen. @type {Set<number>} */
  tried = new Set();
  /** Whether the browser keeps the progress. */
  kept = true;
  /** @type {(onward: boolean) => void} */
  onChange = () => {};

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    let rests = 0;
    /** Step 7 is "step-7", and a stop between it and the next step is "step-7-1". */
    this.addresses = lesson.places.map((place, index) => {
      rests = place.isStep || index === 0 ? 0 : rests + 1;
      return `step-${lesson.scenes[place.scene].step}${rests > 0 ? `-${rests}` : ""}`;
    });
  }

  get place() {
    return this.lesson.places[this.index];
  }

  get scene() {
    return this.lesson.scenes[this.detour?.scenes[this.detour.index] ?? this.place.scene];
  }

  /** The scenes that Back and Next move among, and the index of the one that is showing. */
  get track() {
    return this.detour ?? { scenes: this.lesson.places.map((it) => it.scene), index: this.index };
  }

  get atEnd() {
    const { scenes, index } = this.track;
    return index === scenes.length - 1;
  }

  /** Whether the stop has a question to answer, or a conclusion to read. */
  get holdsReader() {
    const { places, questions } = this.lesson;
    const before = places[this.index - 1];
    return (
      !this.detour &&
      ((before?.page === this.place.page && before.read < this.place.read) ||
        this.place.questions.some((it) => questions[it].asked === this.index))
    );
  }

  /**
   * The index of the stop with an address, or of the nearest before it.
   * @param {string} address
   */
  find(address) {
    const step = /^step-0*(\d+)(-\d+)?$/.exec(address);
    if (!step) {
      return undefined;
    }
    const found = [`step-${step[1]}${step[2] ?? ""}`, `step-${step[1]}`]
      .map((it) => this.addresses.indexOf(it))
      .find((it) => it >= 0);
    return found ?? this.addresses.length - 1;
  }

  /**
   * Goes to a stop of the lesson, and marks the answers that it reveals.
   * @param {number} index
   */
  open(index) {
    const { id, places, questions } = this.lesson;
    const onward = !this.detour && index === this.index + 1;
    this.detour = undefined;
    this.index = Math.max(0, Math.min(places.length - 1, index));
    keep("last", id);
    this.kept = record(id, (progress) => {
      progress.place = this.addresses[this.index];
      progress.seen ||= this.atEnd;
      for (const question of questions.filter((it) => it.revealed <= this.index)) {
        const answer = progress.answers[question.key];
        if (answer) {
          answer.right ??= isRight(question, answer.value);
        }
      }
    });
    this.#changed(onward);
  }

  /**
   * Goes to a scene of the track. Before or after a detour's is the lesson.
   * @param {number} index
   */
  go(index) {
    const { detour } = this;
    if (!detour) {
      this.open(index);
    } else if (index < 0 || index >= detour.scenes.length) {
      this.open(this.index);
    } else {
      const onward = index === detour.index + 1;
      detour.index = index;
      this.#changed(onward);
    }
  }

  /**
   * @param {number} attempt
   * @param {number} index of the scene to start at
   */
  tryOut(attempt, index) {
    this.detour = { scenes: this.lesson.tries[attempt].scenes, index, attempt };
    this.#changed(false);
  }

  /**
   * Makes a move of a challenge, in place of any that had been made from here.
   * @param {Choice} choice
   */
  move(choice) {
    if (this.#admits(choice)) {
      const made = this.detour?.scenes.slice(0, this.detour.index + 1) ?? [this.place.scene];
      const scenes = [...made, ...choice.scenes];
      this.detour = { scenes, index: scenes.length - 1 };
      this.#changed(true);
    }
  }

  /**
   * Goes to the start of one of a check's schedules, and returns whether the page has it.
   * @param {number} check
   * @param {Choice} row
   */
  watch(check, row) {
    if (!this.#admits(row)) {
      return false;
    }
    this.detour = { scenes: row.scenes, index: 0, check, row };
    this.#changed(false);
    return true;
  }

  /**
   * An answer that has been marked would give an open question away, so it is asked afresh.
   * @param {Question} question
   */
  given(question) {
    const answer = progressOf(this.lesson.id).answers[question.key];
    return answer && (this.index >= question.revealed || answer.right === undefined)
      ? answer.value
      : "";
  }

  /**
   * @param {Question} question
   * @param {string} value
   */
  answer(question, value) {
    record(this.lesson.id, (progress) => {
      if (value) {
        progress.answers[question.key] = { value };
      } else {
        delete progress.answers[question.key];
      }
    });
    this.#changed(false);
  }

  /** @param {Choice} choice */
  #admits(choice) {
    if (choice.scenes.length === 0) {
      this.refused = choice;
      this.onChange(false);
    }
    return choice.scenes.length > 0;
  }

  /** @param {boolean} onward */
  #changed(onward) {
    this.refused = undefined;
    if (this.detour?.attempt !== undefined && this.atEnd) {
      this.tried.add(this.detour.attempt);
    }
    this.onChange(onward);
  }
}
