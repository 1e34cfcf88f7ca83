// The frames between two drawings, as the app's Tween has them. A mark in both slides to its new
// place, a new one enters, and an old one fades. Causes move first, and effects after them.

import { lengthOf, towards, upTo } from "./shapes.js";

const CAUSES_END = 0.6;
const EFFECTS_START = 0.5;

/**
 * @param {Mark} mark
 * @param {number} time
 */
function shareOf(mark, time) {
  const linear = mark.late ? (time - EFFECTS_START) / (1 - EFFECTS_START) : time / CAUSES_END;
  const clamped = Math.max(0, Math.min(1, linear));
  return clamped * clamped * (3 - 2 * clamped);
}

/**
 * @param {Shape} shape
 * @param {Shape} earlier
 * @param {number} share
 * @returns {Shape}
 */
function comingFrom(shape, earlier, share) {
  if (shape.kind === "line") {
    return earlier.kind === "line" && earlier.points.length === shape.points.length
      ? { ...shape, points: shape.points.map((it, i) => towards(earlier.points[i], it, share)) }
      : shape;
  }
  if (earlier.kind !== shape.kind) {
    return shape;
  }
  const area = towards(earlier.area, shape.area, share);
  // New words must not be stretched to the width of the old.
  area[2] = shape.kind === "label" ? shape.area[2] : area[2];
  return { ...shape, area };
}

/**
 * @param {Mark} mark
 * @param {number} share
 * @returns {Shape}
 */
function entering({ shape, entrance }, share) {
  const [dx, dy] = towards(entrance, [0, 0], share);
  if (shape.kind === "line") {
    const drawn = shape.arrow ? upTo(shape.points, lengthOf(shape.points) * share) : shape.points;
    return { ...shape, points: drawn.map(([x, y]) => [x + dx, y + dy]) };
  }
  const [x, y, width, height] = shape.area;
  return { ...shape, area: [x + dx, y + dy, width, height] };
}

/**
 * Gives the poses at any time from 0 to 1. At 1 they are exactly the second drawing.
 * @param {Mark[]} from
 * @param {Mark[]} to
 * @returns {(time: number) => Pose[]}
 */
export function tween(from, to) {
  const before = new Map(from.map((mark) => [mark.id, mark.shape]));
  const staying = new Set(to.map((mark) => mark.id));
  const leaving = from.filter((mark) => !staying.has(mark.id));
  return (time) => {
    const poses = to.map((mark) => {
      const { id, shape } = mark;
      const earlier = before.get(id);
      const share = shareOf(mark, time);
      if (share === 1 || earlier === shape) {
        return { id, shape, opacity: 1 };
      }
      return earlier
        ? { id, shape: share === 0 ? earlier : comingFrom(shape, earlier, share), opacity: 1 }
        : { id, shape: entering(mark, share), opacity: Math.min(1, 3 * share) };
    });
    const fading = leaving.map((mark) => ({ ...mark, opacity: 1 - 3 * shareOf(mark, time) }));
    return [...poses, ...fading.filter((pose) => pose.opacity > 0)];
  };
}
