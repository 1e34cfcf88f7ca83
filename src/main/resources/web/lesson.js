// Puts a lesson's page together, and keeps its parts in step with the journey.

import { address, button, el, speak, tr } from "./dom.js";
import { Glossary } from "./glossary.js";
import { Journey } from "./journey.js";
import { Pane } from "./pane.js";
import { topBar } from "./shell.js";
import { Stage } from "./stage.js";
import { progressOf } from "./storage.js";
import { Transport } from "./transport.js";
import { WorkForm } from "./work.js";

/**
 * A click answers the first question that waits for one, or else the last.
 * @param {Journey} journey
 * @returns {Target[]}
 */
function picksOf(journey) {
  const { picks } = journey.place;
  const { questions } = journey.lesson;
  return picks.map(({ area }) => ({
    area,
    act: () => {
      const here = picks.filter((it) => it.area.join() === area.join());
      const pick = here.find((it) => !journey.given(questions[it.question])) ?? here.at(-1);
      return pick && journey.answer(questions[pick.question], pick.value);
    },
  }));
}

/**
 * @param {Journey} journey
 * @param {(check: number, row: Choice) => void} watch
 * @returns {Target[]}
 */
function targetsOf(journey, watch) {
  const { spots, turn, check } = journey.scene;
  const choices = spots.map(({ area, digit, command }) => ({
    area,
    digit,
    act: () => {
      const move = turn?.choices.find((it) => it.command === command);
      const rows = check === undefined ? [] : journey.lesson.checks[check].rows;
      const row = rows.find((it) => it.choice.command === command);
      if (move) {
        journey.move(move);
      } else if (row && check !== undefined) {
        watch(check, row.choice);
      }
    },
  }));
  return journey.detour ? choices : [...choices, ...picksOf(journey)];
}

/**
 * @param {Lesson} lesson
 * @param {HTMLElement[]} pieces
 */
export function showLesson(lesson, pieces) {
  speak(lesson.texts);
  const journey = new Journey(lesson);
  const stage = new Stage(lesson.drawings);
  const transport = new Transport(journey, (digit) => stage.press(digit));
  /** @type {(check: number, row: Choice) => void} */
  const watch = (check, row) => {
    if (journey.watch(check, row)) {
      transport.catchUp();
    }
  };
  const form = lesson.work && new WorkForm(lesson.work);
  const pane = new Pane(journey, transport, pieces, form, stage.closeUp.element, watch);
  const glossary = new Glossary(lesson.terms, pieces);
  const { index, translation } = lesson.links;
  const other = translation && el("a", { id: "language", class: "button" }, translation.title);

  document.body.replaceChildren(
    topBar(
      [index && el("a", { href: index }, tr("Lessons")), el("h1", {}, lesson.title)],
      [button(tr("Glossary"), () => glossary.open(""), { id: "glossary" }), other, form?.opener()],
    ),
    el("main", { id: "lesson" }, stage.element, pane.element),
    transport.element,
    glossary.element,
    ...(form ? [form.dialog] : []),
  );

  journey.onChange = (onward) => {
    const here = journey.addresses[journey.index];
    if (location.hash !== `#${here}`) {
      address(here);
    }
    other?.setAttribute("href", `${translation?.file}#${here}`);
    stage.show(journey.scene.frame, transport.millis(onward), targetsOf(journey, watch));
    pane.show();
    transport.show(false);
  };
  const asked = () => journey.find(location.hash.slice(1));
  addEventListener("hashchange", () => journey.open(asked() ?? journey.index));
  const first = asked() ?? journey.find(progressOf(lesson.id).place) ?? 0;
  // The close-up finds what a step has changed from the picture before it.
  for (const place of lesson.places.slice(Math.max(0, first - 1), first + 1)) {
    stage.show(lesson.scenes[place.scene].frame, 0, []);
  }
  journey.open(first);
}
