// Paints the app's three shapes as SVG, to the same measures as its other painters.

import { assign, svg } from "./dom.js";

const DASH = 6;

/**
 * @param {Drawings} drawings
 * @param {number} frame
 * @returns {Mark[]}
 */
export function marksOf(drawings, frame) {
  let number = 0;
  return drawings.frames[frame].marks.map((step) => {
    number += step;
    const [id, shape, late, dx, dy] = drawings.marks[number];
    return { id, shape: drawings.shapes[shape], late: late === 1, entrance: [dx, dy] };
  });
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * @template {number[]} Numbers
 * @param {Numbers} from
 * @param {Numbers} to
 * @param {number} share
 */
export function towards(from, to, share) {
  return /** @type {Numbers} */ (from.map((it, i) => it + (to[i] - it) * share));
}

/** @param {Point[]} points */
export function lengthOf(points) {
  return points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0);
}

/**
 * The start of a line, as far as a distance along it.
 * @param {Point[]} points
 * @param {number} length
 */
export function upTo(points, length) {
  const kept = [points[0]];
  let left = length;
  for (let i = 1; i < points.length && (i === 1 || left > 0); i++) {
    const segment = distance(points[i - 1], points[i]);
    kept.push(left >= segment ? points[i] : towards(points[i - 1], points[i], left / segment));
    left -= segment;
  }
  return kept;
}

/** @param {Pen | undefined} pen */
function stroke(pen) {
  const dashes = pen?.dashed ? DASH : "none";
  return pen ? `stroke:var(--${pen.ink});stroke-width:${pen.width};stroke-dasharray:${dashes}` : "";
}

/**
 * @param {Element} element
 * @param {Box} box
 */
function paintBox(element, { area: [x, y, width, height], radius, fill, outline }) {
  assign(element, {
    x,
    y,
    width: Math.max(0, width),
    height: Math.max(0, height),
    rx: Math.max(0, radius),
    style: `fill:var(--${fill});${stroke(outline)}`,
  });
}

/**
 * Its width is given, so a device's own font cannot make it overlap its neighbours.
 * @param {Element} element
 * @param {Label} label
 */
function paintLabel(element, { area: [x, y, width, height], text, style, ink, whole }) {
  assign(element, {
    x,
    y: y + height / 2 + style.size * 0.365,
    class: style.face,
    textLength: Math.max(0, width),
    style: `fill:var(--${ink});font-size:${style.size}px`,
  });
  if (
    element.firstChild?.nodeValue !== text ||
    (element.children[0]?.textContent ?? "") !== whole
  ) {
    element.textContent = text;
    if (whole) {
      element.appendChild(svg("title")).textContent = whole;
    }
  }
}

/**
 * @param {Element} element
 * @param {Line} line
 */
function paintLine(element, { points, pen, arrow }) {
  const size = 7 + 2.6 * pen.width;
  const shaft = arrow ? upTo(points, Math.max(0, lengthOf(points) - size * 0.8)) : points;
  const [before, tip] = points.slice(-2);
  /** @type {Point[]} */
  let head = [];
  if (arrow && distance(before, tip) > 0) {
    const [x, y] = towards(tip, before, size / distance(before, tip));
    const [dx, dy] = [(tip[1] - y) * 0.42, (tip[0] - x) * 0.42];
    head = [tip, [x - dx, y + dy], [x + dx, y - dy]];
  }
  if (!element.firstChild) {
    element.append(svg("polyline"), svg("polygon"));
  }
  assign(element.children[0], { points: shaft.join(" "), style: `fill:none;${stroke(pen)}` });
  assign(element.children[1], { points: head.join(" "), style: `fill:var(--${pen.ink})` });
}

/** @type {Record<Shape["kind"], "rect" | "text" | "g">} */
const TAGS = { box: "rect", label: "text", line: "g" };

/**
 * Shows a shape, with the element that showed its forerunner if that will do.
 * @param {Shape} shape
 * @param {Element} [old]
 */
export function paint(shape, old) {
  const element = old?.localName === TAGS[shape.kind] ? old : svg(TAGS[shape.kind]);
  switch (shape.kind) {
    case "box":
      paintBox(element, shape);
      return element;
    case "label":
      paintLabel(element, shape);
      return element;
    case "line":
      paintLine(element, shape);
      return element;
  }
}
