// One question: its options or a field, and after the reveal the answer and the reasons.

import { isRight } from "./answers.js";
import { button, el, fill, line, tr } from "./dom.js";

const LONGEST_CHIP = 9;
const LONGEST_ANSWER = "200";

export class QuestionBox {
  element = el("div", { class: "question", role: "group" });
  #question;
  #prompt;
  #buttons;
  #options;
  #field;

  /**
   * @param {Question} question
   * @param {(value: string) => void} answer
   */
  constructor(question, answer) {
    this.#question = question;
    this.element.setAttribute("aria-label", question.prompt);
    this.#prompt = line(question.prompt, "strong");
    this.#buttons = question.options.map((it) => button(it.label, () => answer(it.value)));
    const chips = question.options.every((it) => it.label.length <= LONGEST_CHIP);
    this.#options = el("div", { class: chips ? "buttons" : "options" }, ...this.#buttons);
    this.#field = el("input", {
      "aria-label": question.prompt,
      placeholder: tr("Your answer"),
      maxlength: LONGEST_ANSWER,
      autocapitalize: "off",
      autocomplete: "off",
    });
    this.#field.addEventListener("input", () => answer(this.#field.value));
    this.#field.addEventListener("keydown", (event) => {
      // The arrow keys step again once the field has let go of them.
      if (event.key === "Enter" && !event.isComposing) {
        this.#field.blur();
      }
    });
  }

  /**
   * @param {string} given
   * @param {boolean} revealed
   * @param {boolean} withEvidence whether the run's own words may follow the author's
   */
  show(given, revealed, withEvidence = true) {
    const { options, answer, because, evidence } = this.#question;
    const right = isRight(this.#question, given);
    const wrong = given.trim() !== "" && !right;
    options.forEach(({ value, label }, i) => {
      const chosen = value === given;
      const isAnswer = revealed && value === answer;
      const [sign, style] = isAnswer
        ? ["✓ ", "right"]
        : !chosen
          ? ["", ""]
          : revealed
            ? ["✗ ", "wrong"]
            : ["● ", "chosen"];
      Object.assign(this.#buttons[i], {
        textContent: sign + label,
        className: style,
        disabled: revealed,
        hidden: revealed && !chosen && !isAnswer,
      });
      this.#buttons[i].setAttribute("aria-pressed", String(chosen));
    });
    if (this.#field.value !== given) {
      this.#field.value = given;
    }
    const typed = options.length === 0;
    const verdict = right
      ? line(`✓ ${answer}`, "strong right")
      : wrong
        ? line(tr("✗ You said {0}. The answer is {1}.", given, answer), "strong wrong")
        : line(tr("The answer is {0}.", answer), "strong");
    fill(
      this.element,
      this.#prompt,
      typed ? (revealed ? verdict : this.#field) : this.#options,
      line(revealed && (options.find((it) => it.value === given)?.reasons ?? because)),
      line(revealed && withEvidence && (wrong || !because) && evidence, "muted small"),
    );
    return this.element;
  }
}
