// What is kept in the browser. Where it allows nothing, things last while the page is open.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Sites on one host, or in two folders of one disk, keep their own progress. */
const SITE = `cachescope:${location.pathname.replace(/[^/]*$/, "")}:`;

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(SITE + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * Returns whether the browser took it.
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(SITE + name, value);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}

/**
 * What was kept as JSON, or an empty object if that is missing or damaged.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function recallObject(name) {
  try {
    return Object(JSON.parse(recall(name)));
  } catch {
    return {};
  }
}

/**
 * @param {string} id
 * @returns {Progress}
 */
export function progressOf(id) {
  const { place, seen, answers } = recallObject(`lesson:${id}`);
  const sound = Object.entries(Object(answers)).filter(([, it]) => typeof it?.value === "string");
  return {
    place: String(place ?? ""),
    seen: seen === true,
    // With no prototype, a question can be named "constructor".
    answers: Object.assign(Object.create(null), Object.fromEntries(sound)),
  };
}

/**
 * Changes what is stored now, as another tab may have the same lesson open.
 * @param {string} id
 * @param {(progress: Progress) => void} change
 */
export function record(id, change) {
  const progress = progressOf(id);
  change(progress);
  return keep(`lesson:${id}`, JSON.stringify(progress));
}

/**
 * A lesson is understood once it has been seen to its end, with more than half right.
 * @param {string} id
 * @param {string[]} keys those of its questions
 */
export function scoreOf(id, keys) {
  const { seen, answers } = progressOf(id);
  const right = keys.filter((key) => answers[key]?.right === true).length;
  const answered = keys.filter((key) => answers[key]?.right !== undefined).length;
  const needed = keys.length === 0 ? 0 : Math.floor(keys.length / 2) + 1;
  return { seen, right, answered, needed, understood: seen && right >= needed };
}
