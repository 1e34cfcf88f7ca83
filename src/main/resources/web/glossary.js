// The terms of the course, in a dialog that a term in the prose opens.

import { button, el, fill, line, tr } from "./dom.js";

export class Glossary {
  #search = el("input", { type: "search", "aria-label": tr("Search the glossary") });
  #list = el("div", { class: "terms prose", tabindex: "0" });
  element = el("dialog", { id: "terms", "aria-label": tr("Glossary") });
  #entries;

  /**
   * @param {Term[]} terms
   * @param {HTMLElement[]} pieces
   */
  constructor(terms, pieces) {
    this.#entries = terms.map(({ names, piece }) => ({
      names,
      element: el("div", {}, el("h2", {}, names.join(" / ")), pieces[piece]),
    }));
    const close = button(tr("Close"), () => this.element.close(), { autofocus: "" });
    this.#search.placeholder = tr("Search the glossary");
    this.element.append(el("div", { class: "row" }, this.#search, close), this.#list);
    this.#search.addEventListener("input", () => this.#find(this.#search.value));
    document.addEventListener("click", (event) => {
      const term = event.target instanceof Element && event.target.closest("[data-term]");
      if (term) {
        event.preventDefault();
        this.open(term.getAttribute("data-term") ?? "");
      } else if (event.target === this.element) {
        this.element.close();
      }
    });
  }

  /** @param {string} name a term's, or nothing for them all */
  open(name) {
    this.#search.value = "";
    const shown = this.#entries.filter((it) => !name || it.names[0] === name);
    fill(this.#list, ...shown.map((it) => it.element));
    this.element.showModal();
  }

  /**
   * Terms that have the words in a name come before those that have them in their meaning.
   * @param {string} words
   */
  #find(words) {
    const wanted = words.trim().toLowerCase();
    const named = this.#entries.filter((it) => it.names.join("\n").toLowerCase().includes(wanted));
    const others = this.#entries.filter(
      (it) => !named.includes(it) && it.element.textContent?.toLowerCase().includes(wanted),
    );
    const found = [...named, ...others].map((it) => it.element);
    fill(this.#list, ...found, line(found.length === 0 && tr("No term has those words."), "muted"));
  }
}
