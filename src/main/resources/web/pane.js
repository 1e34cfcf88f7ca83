// The lesson's page beside the stage: its prose so far, and the cards under that.

import {
  challengeCard,
  checkCard,
  endingCard,
  handInCard,
  noticeCards,
  predictCard,
  tryCard,
} from "./cards.js";
import { el, fill, line, tr } from "./dom.js";

/** @import { Journey } from "./journey.js" */
/** @import { Transport } from "./transport.js" */
/** @import { WorkForm } from "./work.js" */

export class Pane {
  #body = el("div", { class: "prose" });
  element = el("section", { id: "page", tabindex: "0", "aria-labelledby": "heading" });
  #journey;
  #pieces;
  #fields;
  #closeUp;
  #cards;
  #tries;
  #commands;
  /** What was showing before. @type {Set<Element>} */
  #shown = new Set();
  #page = -1;
  #index = -1;
  #outcome = "";

  /**
   * @param {Journey} journey
   * @param {Transport} transport
   * @param {HTMLElement[]} pieces
   * @param {WorkForm | undefined} form
   * @param {HTMLElement} closeUp
   * @param {(check: number, row: Choice) => void} watch
   */
  constructor(journey, transport, pieces, form, closeUp, watch) {
    const { tries, pages } = journey.lesson;
    this.#journey = journey;
    this.#pieces = pieces;
    this.#fields = form?.fields ?? [];
    this.#closeUp = closeUp;
    this.#tries = tries.map((_, number) => tryCard(journey, transport, number, pieces));
    this.#cards = {
      predict: predictCard(journey),
      challenge: challengeCard(journey),
      check: checkCard(journey, watch),
      ending: form ? handInCard(journey, form.opener()) : endingCard(journey),
    };
    this.#commands = pages.map(
      ({ commands }) =>
        commands.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, tr("Show the commands")),
          el("pre", {}, el("code", {}, commands.join("\n"))),
        ),
    );
    this.element.append(closeUp, this.#body);
  }

  show() {
    const { place, lesson, kept } = this.#journey;
    const page = lesson.pages[place.page];
    const items = page.items
      .filter((it) => it.after <= place.read)
      .flatMap(({ piece, attempt, blank }) => [
        piece !== undefined && this.#pieces[piece],
        attempt !== undefined && this.#tries[attempt](),
        blank !== undefined && this.#fields[blank],
      ]);
    const [predict, challenge, check, ending] = Object.values(this.#cards).map((card) => card());
    fill(
      this.#body,
      line(tr("PAGE {0} OF {1}", place.page + 1, lesson.pages.length), "eyebrow"),
      el("h2", { id: "heading" }, page.title),
      ...items,
      predict,
      check,
      challenge,
      ...noticeCards(this.#journey),
      ending,
      this.#commands[place.page],
      line(tr("The console, editing code and what-ifs are in the CacheScope app."), "muted small"),
      line(!kept && tr("This browser keeps nothing once the page is closed."), "muted small"),
    );
    this.#reveal([...items, predict, check, challenge, ending].filter((it) => it !== false));
  }

  /**
   * A new page is read from its top. Further on, whatever has just appeared is brought into sight.
   * @param {HTMLElement[]} parts
   */
  #reveal(parts) {
    const { place, index, detour, scene, refused, tried, lesson } = this.#journey;
    const turned = place.page !== this.#page;
    const moved = index !== this.#index;
    const news = parts.filter((it) => !this.#shown.has(it));
    const marked = place.questions.some((it) => {
      const { asked, revealed } = lesson.questions[it];
      return asked === index || revealed === index;
    });
    const outcome = [
      scene.turn?.status,
      refused?.command,
      !detour,
      detour?.attempt,
      tried.size,
    ].join();
    for (const part of moved ? parts : []) {
      part.classList.toggle("fresh", !turned && news.includes(part) && "piece" in part.dataset);
    }
    if (turned) {
      this.element.scrollTop = 0;
    } else if (!detour && moved && (news.length > 0 || marked)) {
      this.#scrollTo(news[0] ?? parts.find((it) => it.id === "predict"), news.at(-1));
    } else if (moved && this.#closeUp.clientHeight > 0) {
      // With nothing new to read, the step itself is the news.
      this.element.scrollTop = 0;
    } else if (!moved && outcome !== this.#outcome) {
      this.#scrollTo(parts.find((it) => it.matches(".staged, #challenge, #check")));
    }
    [this.#shown, this.#page, this.#index] = [new Set(parts), place.page, index];
    this.#outcome = outcome;
  }

  /**
   * Shows as much as fits from the first to the last. It scrolls no page around a frame.
   * @param {Element} [first]
   * @param {Element} [last]
   */
  #scrollTo(first, last = first) {
    if (first && last) {
      const room = this.element.getBoundingClientRect();
      const below = Math.max(0, last.getBoundingClientRect().bottom + 12 - room.bottom);
      this.element.scrollTop += Math.min(below, first.getBoundingClientRect().top - 12 - room.top);
    }
  }
}
