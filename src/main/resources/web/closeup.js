// On a phone the whole picture is too small to read. This shows a part of it larger: at first
// what the step has changed, and then wherever the reader taps the picture or swipes.

import { assign, el, svg } from "./dom.js";

/** Pixels to a unit of the drawing, at which its smallest text is over 11 px. */
const SCALE = 0.7;
const MARGIN = 24;

/** An effect says more than the message that caused it. */
const EFFECT_WEIGHT = 3;

export class CloseUp {
  #copy = svg("svg", { class: "picture" });
  element = el("div", { id: "closeup", "aria-hidden": "true", tabindex: "-1" }, this.#copy);

  /** Outlines on the whole picture the part that is shown here. */
  outline = svg("rect", { id: "outline", rx: 10 });

  constructor() {
    this.#copy.append(svg("use", { href: "#marks" }));
    this.element.addEventListener("scroll", () => this.#mark());
    new ResizeObserver(() => this.#mark()).observe(this.element);
  }

  /**
   * @param {number} width
   * @param {number} bottom where the captions begin
   * @param {Mark[]} before
   * @param {Mark[]} marks
   * @param {ScrollBehavior} behavior
   */
  follow(width, bottom, before, marks, behavior) {
    assign(this.#copy, {
      viewBox: `0 0 ${width} ${bottom}`,
      width: width * SCALE,
      height: bottom * SCALE,
    });
    const [across, down] = this.#size();
    if (across === 0) {
      return;
    }
    const old = new Map(before.map(({ id, shape }) => [id, shape.kind === "label" && shape.text]));
    const news = marks.flatMap(({ id, shape, late }) =>
      shape.kind === "label" && old.get(id) !== shape.text && shape.area[1] < bottom
        ? [{ area: shape.area, weight: late ? EFFECT_WEIGHT : 1 }]
        : [],
    );
    const panels = marks.flatMap(({ shape }) =>
      shape.kind === "box" && shape.area[2] < across ? [shape.area] : [],
    );
    const views = news.map(({ area }) => {
      // The widest box around the words gives them their meaning.
      const [x, y, wide, high] =
        panels.filter((it) => holds(it, area)).sort((a, b) => b[2] - a[2])[0] ?? area;
      const top = Math.max(y - MARGIN / 2, area[1] + area[3] + 2 * MARGIN - down);
      const left = wide > across ? x - MARGIN : x + (wide - across) / 2;
      /** @type {Area} */
      const view = [left, high < down / 2 ? y + (high - down) / 2 : top, across, down];
      const seen = news.filter((it) => holds(view, it.area) && holds([x, y, wide, high], it.area));
      return { view, weight: wide * seen.reduce((sum, it) => sum + it.weight, 0) };
    });
    const best = views.sort((a, b) => b.weight - a.weight)[0];
    if (best) {
      this.element.scrollTo({ left: best.view[0] * SCALE, top: best.view[1] * SCALE, behavior });
    }
  }

  /** @param {Point} point */
  centre([x, y]) {
    const [across, down] = this.#size();
    this.element.scrollTo((x - across / 2) * SCALE, (y - down / 2) * SCALE);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** In the drawing's units. It is nothing on a screen that has no need of a close-up. */
  #size() {
    return [this.element.clientWidth / SCALE, this.element.clientHeight / SCALE];
  }

  #mark() {
    const [width, height] = this.#size();
    const { scrollLeft, scrollTop } = this.element;
    assign(this.outline, { x: scrollLeft / SCALE, y: scrollTop / SCALE, width, height });
  }
}

/**
 * Whether the centre of the inner area is in the outer.
 * @param {Area} outer
 * @param {Area} inner
 */
export function holds([x, y, width, height], inner) {
  const [across, down] = [inner[0] + inner[2] / 2 - x, inner[1] + inner[3] / 2 - y];
  return across >= 0 && across <= width && down >= 0 && down <= height;
}
