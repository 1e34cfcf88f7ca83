// Making elements, and the words on them. Text is only ever set as text, never as markup.

/** @type {Texts} */
let texts = {};

/** @param {Texts} translations */
export function speak(translations) {
  texts = translations;
}

/**
 * The app's translation of a text, with the values in its slots.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function tr(english, ...values) {
  return (texts[english] ?? english).replace(/\{(\d)\}/g, (_, slot) => String(values[slot]));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  assign(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function svg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(element, attributes);
  return element;
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
}

/**
 * Gives an element these children. One that it has already stays put, and so keeps the focus.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const wanted = children.flatMap((it) =>
    !it ? [] : [typeof it === "string" ? document.createTextNode(it) : it],
  );
  const kept = new Set(wanted);
  for (const child of [...element.childNodes].filter((it) => !kept.has(it))) {
    child.remove();
  }
  /** @type {Node | null} */
  let next = element.firstChild;
  for (const child of wanted) {
    if (child === next) {
      next = child.nextSibling;
    } else {
      element.insertBefore(child, next);
    }
  }
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(text, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}

/**
 * A paragraph, or nothing if there are no words for it.
 * @param {string | false | undefined} text
 * @param {string} style
 */
export function line(text, style = "") {
  return text ? el("p", { class: style }, text) : undefined;
}

/** Takes the numbered pieces of prose out of the document, which the player then builds anew. */
export function takePieces() {
  /** @type {HTMLElement[]} */
  const pieces = [];
  for (const piece of document.querySelectorAll("#text [data-piece]")) {
    if (piece instanceof HTMLElement) {
      pieces[Number(piece.dataset.piece)] = piece;
    }
  }
  for (const copy of document.querySelectorAll("#text img:not([src])")) {
    const number = copy.getAttribute("data-picture");
    const first = document.querySelector(`#text img[src][data-picture="${number}"]`);
    copy.setAttribute("src", first?.getAttribute("src") ?? "");
  }
  return pieces;
}

/**
 * Changes the address's `#` part, and adds nothing to the history.
 * @param {string} hash
 */
export function address(hash) {
  try {
    history.replaceState(null, "", `#${hash}`);
  } catch {
    // A sandboxed frame may have no address of its own to change.
  }
}
