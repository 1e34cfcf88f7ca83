// Shows the app's drawings, and moves from one to the next.

import { CloseUp, holds } from "./closeup.js";
import { el, fill, svg, tr } from "./dom.js";
import { marksOf, paint } from "./shapes.js";
import { tween } from "./tween.js";

/** Where the style sheet puts the stage above the prose, with its caption as text of its own. */
const UPRIGHT = matchMedia("(orientation: portrait), (max-width: 700px) and (min-height: 500px)");
const SMALL = matchMedia("(max-height: 499px)");
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  closeUp = new CloseUp();
  #drawings;
  #marks = svg("g", { id: "marks" });
  #picture = svg("svg", { id: "picture", class: "picture", role: "group" });
  #caption = el("div", { id: "caption", "aria-live": "polite" });
  element = el("section", { id: "stage", "aria-label": tr("Stage") }, this.#picture, this.#caption);

  /** @type {Map<number, {shape: Shape, element: Element}>} */
  #painted = new Map();
  /** @type {Target[]} */
  #targets = [];
  #frame = -1;
  #animation = 0;

  /** @param {Drawings} drawings */
  constructor(drawings) {
    this.#drawings = drawings;
    this.#picture.append(this.#marks, this.closeUp.outline);
    for (const query of [UPRIGHT, SMALL]) {
      query.addEventListener("change", () => this.#crop());
    }
    this.#picture.addEventListener("click", (event) => {
      const point = this.#pointOf(event, this.#picture);
      const target = this.#targetAt(point);
      return target ? target.act() : this.closeUp.centre(point);
    });
    this.closeUp.element.addEventListener("click", (event) => {
      const copy = this.closeUp.element.querySelector("svg");
      return copy && this.#targetAt(this.#pointOf(event, copy))?.act();
    });
    this.#picture.addEventListener("mousemove", (event) => {
      const target = this.#targetAt(this.#pointOf(event, this.#picture));
      this.#picture.style.cursor = target ? "pointer" : "";
    });
  }

  /**
   * A move that is under way ends at once.
   * @param {number} frame
   * @param {number} millis how long the move should take
   * @param {Target[]} targets later ones lie on top
   */
  show(frame, millis, targets) {
    this.#targets = targets;
    if (frame === this.#frame) {
      return;
    }
    const before = this.#frame < 0 ? [] : marksOf(this.#drawings, this.#frame);
    const marks = marksOf(this.#drawings, frame);
    const moves = before.length > 0 && millis > 0 && !STILL.matches;
    const { bottom, captions } = this.#drawings.frames[frame];
    this.#frame = frame;
    this.#crop();
    fill(
      this.#caption,
      ...captions.map((it) => el("p", { style: `background:var(--${it.fill})` }, it.text)),
    );
    const posesAt = tween(before, marks);
    const start = performance.now();
    const draw = () => {
      const time = moves ? Math.min(1, (performance.now() - start) / millis) : 1;
      this.#paint(posesAt(time));
      this.#animation = time < 1 ? requestAnimationFrame(draw) : 0;
    };
    cancelAnimationFrame(this.#animation);
    draw();
    this.closeUp.follow(this.#drawings.width, bottom, before, marks, moves ? "smooth" : "auto");
  }

  /**
   * Does what a click on the part with this number would.
   * @param {number} digit
   */
  press(digit) {
    this.#targets.find((it) => it.digit === digit)?.act();
  }

  #crop() {
    const { width, height, frames } = this.#drawings;
    const shown = UPRIGHT.matches || SMALL.matches ? frames[this.#frame].bottom : height;
    this.#picture.setAttribute("viewBox", `0 0 ${width} ${shown}`);
  }

  /** @param {Pose[]} poses */
  #paint(poses) {
    const painted = new Map();
    for (const { id, shape, opacity } of poses) {
      const old = this.#painted.get(id);
      const element = old?.shape === shape ? old.element : paint(shape, old?.element);
      if (opacity < 1) {
        element.setAttribute("opacity", String(opacity));
      } else {
        element.removeAttribute("opacity");
      }
      painted.set(id, { shape, element });
    }
    this.#painted = painted;
    fill(this.#marks, ...[...painted.values()].map((it) => it.element));
  }

  /**
   * @param {MouseEvent} event
   * @param {SVGSVGElement} picture
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }, picture) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      picture.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }

  /** @param {Point} point */
  #targetAt([x, y]) {
    return this.#targets.filter((it) => holds(it.area, [x, y, 0, 0])).at(-1);
  }
}

/**
 * A drawing that stands still, without its captions.
 * @param {Drawings} drawings
 * @param {number} frame
 */
export function still(drawings, frame) {
  const { bottom } = drawings.frames[frame];
  const picture = svg("svg", { class: "picture", viewBox: `0 0 ${drawings.width} ${bottom}` });
  picture.append(...marksOf(drawings, frame).map((mark) => paint(mark.shape)));
  return picture;
}
