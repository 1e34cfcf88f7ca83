// A site's index: its lessons by part, with the student's scores and the one to turn to next.

import { address, button, el, line, speak, tr } from "./dom.js";
import { topBar } from "./shell.js";
import { still } from "./stage.js";
import { keep, progressOf, recall, scoreOf } from "./storage.js";

/** @param {Book} book */
function scoreLine({ id, keys }) {
  const { seen, right, answered, understood } = scoreOf(id, keys);
  const tick = understood ? "✓ " : "";
  const text =
    answered > 0
      ? tick + tr("{0} of {1} right", right, keys.length)
      : tick || (seen && tr("Seen, no answers"));
  return line(text, understood ? "score strong right" : "score muted");
}

/** @param {Book} book */
function nameOf({ number, title }) {
  return `${number} ${title}`.trim();
}

/**
 * @param {Index} index
 * @param {Book} book
 */
function coverOf({ drawings }, book) {
  return el("div", { class: "cover", "aria-hidden": "true" }, still(drawings, book.cover));
}

/**
 * The lesson in which the student stopped, or else the first after it that they have not been through.
 * @param {Index} index
 * @param {Book[]} books
 */
function upNext(index, books) {
  const last = Math.max(
    0,
    books.findIndex((it) => it.id === recall("last")),
  );
  const book = [...books.slice(last), ...books].find((it) => !progressOf(it.id).seen);
  return (
    book &&
    el(
      "section",
      { id: "up-next" },
      el(
        "div",
        {},
        line(tr("NEXT FOR YOU"), "eyebrow"),
        el("h2", {}, nameOf(book)),
        line(book.summary, "summary"),
      ),
      coverOf(index, book),
      el(
        "a",
        { class: "button accent", href: book.file },
        progressOf(book.id).place ? tr("Continue →") : tr("Start →"),
      ),
    )
  );
}

/**
 * @param {Index} index
 * @param {Edition} edition
 */
function showEdition(index, edition) {
  speak(edition.texts);
  document.documentElement.lang = edition.tag;
  document.title = `${tr("Lessons")} · CacheScope`;
  const books = index.books.filter((it) => it.lang === edition.lang);
  const parts = [...new Set(books.map((it) => it.part))].map((part) => {
    const own = books.filter((it) => it.part === part);
    const cards = own.map((book) =>
      el(
        "a",
        { class: "book", href: book.file },
        coverOf(index, book),
        el("h3", {}, nameOf(book)),
        line(book.summary, "summary"),
        scoreLine(book),
      ),
    );
    const done = own.filter((it) => scoreOf(it.id, it.keys).understood).length;
    const shelf = el("div", { class: "shelf" }, ...cards);
    const section = el("section", {}, el("h2", {}, part), shelf);
    const entry = button(part, () => section.scrollIntoView());
    entry.append(el("span", { class: "muted" }, tr("{0} of {1}", done, own.length)));
    return { section, entry };
  });
  const languages = index.editions
    .filter((it) => it !== edition)
    .map((other) => {
      const change = () => {
        keep("language", other.lang);
        address(other.lang);
        showEdition(index, other);
        document.getElementById("language")?.focus();
      };
      return button(other.name, change, { id: "language", lang: other.tag });
    });
  document.body.replaceChildren(
    topBar([el("h1", {}, tr("Lessons"))], languages),
    el(
      "div",
      { id: "library" },
      el("nav", {}, ...parts.map((it) => it.entry)),
      el("main", {}, upNext(index, books), ...parts.map((it) => it.section)),
    ),
  );
}

/** @param {Index} index */
export function showLibrary(index) {
  const show = () => {
    const wishes = [location.hash.slice(1), recall("language"), navigator.language.slice(0, 2)];
    const wanted = wishes.flatMap((lang) => index.editions.filter((it) => it.lang === lang));
    showEdition(index, wanted[0] ?? index.editions[0]);
  };
  addEventListener("hashchange", show);
  // The browser's Back may restore the page as it was, with the old scores.
  addEventListener("pageshow", (event) => event.persisted && show());
  show();
}
