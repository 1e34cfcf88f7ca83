// The boxes under a page's prose. Each keeps its element, and `show` gives it if it has anything
// to say at the place where the student is.

import { isRight } from "./answers.js";
import { button, el, fill, line, tr } from "./dom.js";
import { QuestionBox } from "./questions.js";
import { progressOf, scoreOf } from "./storage.js";

/** @import { Journey } from "./journey.js" */
/** @import { Transport } from "./transport.js" */

/** A try with more scenes than this opens at its end. */
const MOST_PLAYED = 25;

/** @param {string} title */
function eyebrow(title) {
  return line(title, "eyebrow");
}

/** @param {Journey} journey */
function wayBack(journey) {
  return button(tr("Back to the lesson"), () => journey.open(journey.index), { class: "leave" });
}

/** @param {Journey} journey */
export function predictCard(journey) {
  const { questions } = journey.lesson;
  const boxes = questions.map((it) => new QuestionBox(it, (value) => journey.answer(it, value)));
  const element = el("div", { id: "predict", class: "card blue" });
  const lastReveal = () => Math.max(...journey.place.questions.map((it) => questions[it].revealed));
  const skip = button(tr("Skip to the answer"), () => journey.open(lastReveal()));

  /** @param {Question[]} asked */
  const outcome = (asked) => {
    const tried = asked.filter((it) => journey.given(it).trim());
    const right = tried.filter((it) => isRight(it, journey.given(it))).length;
    if (tried.length === 0) {
      return tr("THE ANSWER");
    }
    if (right === asked.length) {
      return tr("YOU PREDICTED IT");
    }
    return right === 0 ? tr("NOT WHAT YOU PREDICTED") : tr("{0} OF {1} RIGHT", right, asked.length);
  };

  return () => {
    const { place, index } = journey;
    const asked = place.questions.map((it) => questions[it]);
    const open = asked.filter((it) => index < it.revealed);
    const answered = open.length > 0 && open.every((it) => journey.given(it));
    const onStage =
      open.length === 1
        ? tr("Or click it on the stage.")
        : tr("Or click them on the stage, in this order.");
    fill(
      element,
      eyebrow(open.length > 0 ? tr("PREDICT") : outcome(asked)),
      ...place.questions.map((it) =>
        boxes[it].show(journey.given(questions[it]), index >= questions[it].revealed),
      ),
      line(answered ? tr("Now press Next, and see.") : place.picks.length > 0 && onStage, "muted"),
      answered && lastReveal() > index + 1 && skip,
    );
    return asked.length > 0 && !journey.detour && element;
  };
}

/**
 * It asks, runs on the stage, and explains once that run has come to its end.
 * @param {Journey} journey
 * @param {Transport} transport
 * @param {number} number
 * @param {HTMLElement[]} pieces
 */
export function tryCard(journey, transport, number, pieces) {
  const { title, questions, piece, scenes } = journey.lesson.tries[number];
  const given = questions.map(() => "");
  const boxes = questions.map(
    (question, i) =>
      new QuestionBox(question, (value) => {
        given[i] = value;
        show();
      }),
  );
  const run = button(
    "",
    () => {
      journey.tryOut(number, scenes.length > MOST_PLAYED ? scenes.length - 1 : 0);
      transport.catchUp();
    },
    { class: "run" },
  );
  const name = el("div", {}, eyebrow(tr("TRY IT")), line(title, "strong"));
  const heading = el("div", { class: "row" }, name, run);
  const back = wayBack(journey);
  const element = el("div", { class: "card try" });
  const show = () => {
    const seen = journey.tried.has(number);
    const staged = journey.detour?.attempt === number;
    run.textContent = seen ? tr("Again") : tr("Run it");
    element.classList.toggle("staged", staged);
    fill(
      element,
      heading,
      ...boxes.map((box, i) => box.show(given[i], seen, piece === undefined)),
      seen && piece !== undefined && pieces[piece],
      staged && back,
    );
    return element;
  };
  return show;
}

/** @param {Journey} journey */
export function challengeCard(journey) {
  const element = el("div", { id: "challenge" });
  const standing = el("div", { role: "status" });
  const moves = el("div", { class: "buttons" });
  const again = button(tr("Start again"), () => journey.open(journey.index));
  const checkAll = button(tr("Check all"), () => {
    const check = journey.scene.turn?.check;
    return check && journey.move(check);
  });
  /** The same move keeps its button, so that a key can make it again. @type {Map<string, HTMLElement>} */
  const buttons = new Map();

  /** @param {Choice} choice */
  const buttonOf = ({ command }) => {
    const move = () => {
      const choice = journey.scene.turn?.choices.find((it) => it.command === command);
      return choice && journey.move(choice);
    };
    const made = buttons.get(command) ?? button(command, move, { class: "mono" });
    buttons.set(command, made);
    return made;
  };

  return () => {
    const { turn } = journey.scene;
    if (!turn) {
      return false;
    }
    const beyond = turn.choices.some((it) => it === journey.refused);
    const stuck = turn.status === "open" && turn.choices.length === 0;
    element.className = `card ${turn.status === "met" ? "green" : "amber"}`;
    fill(moves, ...turn.choices.map(buttonOf));
    fill(
      standing,
      line(turn.sentence),
      line(stuck && tr("Nothing can move here. To start other requests, use the app."), "strong"),
      line(
        beyond &&
          tr(
            "This page does not have that move: it holds up to {0} of a challenge's moves. Choose another, or play it in the app.",
            journey.lesson.limits.challengeMoves,
          ),
        "strong",
      ),
    );
    fill(
      element,
      eyebrow(turn.status === "met" ? tr("✓ CHALLENGE MET") : tr("CHALLENGE")),
      line(turn.goal, "strong"),
      standing,
      turn.choices.length > 0 && moves,
      journey.detour && again,
      turn.check && checkAll,
    );
    return element;
  };
}

/**
 * @param {Journey} journey
 * @param {(check: number, row: Choice) => void} watch
 */
export function checkCard(journey, watch) {
  const element = el("div", { id: "check", class: "card" });
  const back = wayBack(journey);
  const tiles = journey.lesson.checks.map(({ rows }, check) => {
    const buttons = rows.map(({ label, verdict, choice }, i) => {
      const [sign, spoken] = {
        good: ["✓", tr("Good schedule: {0}", label)],
        bad: ["!", tr("Bad schedule: {0}", label)],
        unknown: ["?", tr("Unchecked schedule: {0}", label)],
      }[verdict];
      const attributes = {
        class: `tile ${verdict}`,
        title: label,
        "aria-label": `${i + 1} ${spoken}`,
      };
      return button(`${i + 1} ${sign}`, () => watch(check, choice), attributes);
    });
    return el("div", { class: "buttons" }, ...buttons);
  });
  return () => {
    const number = journey.scene.check ?? journey.detour?.check;
    if (number === undefined) {
      return false;
    }
    const { summary, bounds, rows } = journey.lesson.checks[number];
    rows.forEach(({ choice }, i) => {
      tiles[number].children[i].setAttribute(
        "aria-current",
        String(choice === journey.detour?.row),
      );
    });
    const beyond =
      rows.some((it) => it.choice === journey.refused) &&
      tr(
        "This page does not have that schedule: it holds up to {0} steps of schedules. Play it in the app.",
        journey.lesson.limits.rowSteps,
      );
    fill(
      element,
      eyebrow(tr("EVERY SCHEDULE")),
      line(summary, "strong"),
      rows.length > 0 && tiles[number],
      line(beyond, "strong"),
      line(rows.length > 0 && tr("Choose one to play it."), "muted"),
      line(bounds, "muted small"),
      journey.detour && journey.detour.attempt === undefined && back,
    );
    return element;
  };
}

/**
 * What the page sets that only the app can do, and any claim that has failed.
 * @param {Journey} journey
 */
export function noticeCards({ place, lesson }) {
  return [
    ...place.failures.map((it) => el("div", { class: "card red" }, line(`✗ ${it}`))),
    place.fix !== undefined &&
      el(
        "div",
        { id: "fix", class: "card amber" },
        eyebrow(tr("FIX IT")),
        line(place.fix, "strong"),
        line(tr("To edit this code and check it, open the lesson in the app.")),
      ),
    lesson.pages[place.page].setsExercises &&
      el(
        "div",
        { class: "card amber" },
        line(tr("Do the exercises in the app, or in the copy that your instructor gives you.")),
      ),
  ];
}

/** @param {Journey} journey */
export function endingCard(journey) {
  const { id, questions, places, links } = journey.lesson;
  const element = el("div", { id: "ending" });
  const keys = questions.map((it) => it.key);
  const firstMissed = () => questions.find((it) => !progressOf(id).answers[it.key]?.right);
  const missed = button(tr("Go to the first that you missed"), () =>
    journey.open(firstMissed()?.asked ?? 0),
  );
  const onward = links.next
    ? el("a", { class: "button accent", href: links.next.file }, `${links.next.title} →`)
    : links.index && el("a", { class: "button accent", href: links.index }, tr("All lessons →"));
  return () => {
    if (journey.index < places.length - 1) {
      return false;
    }
    const { right, needed, understood } = scoreOf(id, keys);
    const met = understood && keys.length > 0;
    const sentence = understood
      ? tr("You had {0} of {1} right.", right, keys.length)
      : tr("You had {0} of {1} right. A tick takes {2}.", right, keys.length, needed);
    element.className = met ? "card green" : "card";
    fill(
      element,
      eyebrow(met ? tr("✓ UNDERSTOOD") : tr("END OF THE LESSON")),
      line(keys.length > 0 && sentence),
      firstMissed() && missed,
      onward,
    );
    return element;
  };
}

/**
 * @param {Journey} journey
 * @param {HTMLElement} handIn
 */
export function handInCard(journey, handIn) {
  const element = el(
    "div",
    { id: "ending", class: "card" },
    eyebrow(tr("END OF THE LESSON")),
    handIn,
  );
  return () => journey.index === journey.lesson.places.length - 1 && element;
}
