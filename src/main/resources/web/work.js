// A student's copy of a homework: its fields, and the file to hand in. Nothing is marked here.

import { button, el, fill, line, tr } from "./dom.js";
import { keep, recallObject } from "./storage.js";

const LONGEST_LINE = "2000";
const LONGEST_CODE = "20000";
const INDENT = "    ";
const AS_TYPED = {
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};

export class WorkForm {
  #work;
  #summary = el("p");
  #text = el("textarea", { readonly: "", rows: "8", wrap: "off", "aria-label": tr("Your work") });
  dialog = el("dialog", { id: "hand-in", "aria-label": tr("Hand in…") });

  /** @param {Work} work */
  constructor(work) {
    this.#work = work;
    /** A card for each blank. */
    this.fields = work.blanks.map((blank) =>
      el(
        "div",
        { class: "card blue", "data-part": blank.name },
        line(`${blank.name} ${blank.marks}`, "eyebrow"),
        line(blank.prompt, "strong"),
        ...this.#controls(blank),
      ),
    );
    const save = button(tr("Save the file"), () => this.#save(), { class: "accent" });
    const close = button(tr("Close"), () => this.dialog.close());
    const advice = tr(
      "Send the file to your instructor. If it cannot be saved here, copy this text and send that.",
    );
    const buttons = el("div", { class: "buttons" }, save, close);
    this.dialog.append(
      el("div", { class: "prose" }, this.#summary, line(advice), this.#text, buttons),
    );
  }

  opener() {
    return button(tr("Hand in…"), () => this.#open(), { class: "accent hand-in" });
  }

  /** @param {Blank} blank */
  #given({ name }) {
    const answer = recallObject(`work:${this.#work.id}`)[name];
    return typeof answer === "string" ? answer : undefined;
  }

  /**
   * @param {Blank} blank
   * @param {string} answer
   */
  #keep({ name }, answer) {
    const store = `work:${this.#work.id}`;
    keep(store, JSON.stringify({ ...recallObject(store), [name]: answer }));
  }

  /**
   * @param {Blank} blank
   * @returns {Child[]}
   */
  #controls(blank) {
    switch (blank.form) {
      case "type":
        return [this.#field(blank)];
      case "choose":
        return [this.#options(blank)];
      case "moves":
        return this.#moves(blank);
      case "code":
        return this.#code(blank);
    }
  }

  /** @param {Blank} blank */
  #field(blank) {
    const field = el("input", { ...AS_TYPED, "aria-label": blank.prompt, maxlength: LONGEST_LINE });
    field.placeholder = tr("Your answer");
    field.value = this.#given(blank) ?? "";
    field.addEventListener("input", () => this.#keep(blank, field.value));
    return field;
  }

  /** @param {Blank} blank */
  #options(blank) {
    const options = el("div", { class: "options", role: "radiogroup", "aria-label": blank.prompt });
    for (let i = 0; i < blank.words.length; i += 2) {
      const radio = el("input", { type: "radio", name: blank.name, value: blank.words[i] });
      radio.checked = this.#given(blank) === radio.value;
      radio.addEventListener("change", () => this.#keep(blank, radio.value));
      options.append(el("label", {}, radio, blank.words[i + 1]));
    }
    return options;
  }

  /** @param {Blank} blank */
  #moves(blank) {
    const field = this.#field(blank);
    const buttons = blank.words.map((name) =>
      button(name, () => {
        field.value = `${field.value.trim()} ${name}`.trim();
        this.#keep(blank, field.value);
      }),
    );
    const advice = tr("Each name is one step of that request. To watch your moves, use the app.");
    return [field, el("div", { class: "buttons" }, ...buttons), line(advice, "muted small")];
  }

  /** @param {Blank} blank */
  #code(blank) {
    const area = el("textarea", { ...AS_TYPED, "aria-label": blank.prompt, wrap: "off" });
    const changed = () => {
      area.rows = Math.min(24, area.value.split("\n").length + 1);
      this.#keep(blank, area.value);
    };
    area.setAttribute("maxlength", LONGEST_CODE);
    area.value = this.#given(blank) ?? blank.starter;
    area.rows = Math.min(24, area.value.split("\n").length + 1);
    area.addEventListener("input", changed);
    area.addEventListener("beforeinput", (event) => {
      // Tab must still leave the field, so a new line brings its own indentation.
      if (event.inputType === "insertLineBreak") {
        const current = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
        const indent =
          current.replace(/\S.*/, "") + (current.trimEnd().endsWith(":") ? INDENT : "");
        event.preventDefault();
        area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
        changed();
      }
    });
    const trials = blank.trials.map(({ title, lines }) =>
      el(
        "details",
        {},
        el("summary", {}, title || tr("What it must pass")),
        el("pre", {}, el("code", {}, lines)),
      ),
    );
    return [
      area,
      ...trials,
      line(tr("To check your code before you hand it in, use the app."), "muted small"),
    ];
  }

  /**
   * Code that was left as it was given is no answer.
   * @param {Blank} blank
   */
  #linesOf(blank) {
    const answer = (this.#given(blank) ?? "").trimEnd();
    if (answer === "" || answer === blank.starter.trimEnd()) {
      return [];
    }
    return blank.form === "code"
      ? answer.split("\n").map((it) => `code ${blank.name} |${it}`)
      : [`answer ${blank.name} ${answer.trim()}`];
  }

  #open() {
    const { head, blanks } = this.#work;
    const missing = blanks.filter((it) => this.#linesOf(it).length === 0);
    const answers = blanks.flatMap((it) =>
      missing.includes(it) ? [`answer ${it.name}`] : this.#linesOf(it),
    );
    this.#text.value = [...head, ...answers, "end\n"].join("\n");
    this.#summary.className = missing.length > 0 ? "strong wrong" : "strong right";
    fill(
      this.#summary,
      missing.length > 0
        ? tr("Not answered yet: {0}", missing.map((it) => it.name).join(", "))
        : tr("Every part has an answer."),
    );
    this.dialog.showModal();
  }

  #save() {
    const href = URL.createObjectURL(new Blob([this.#text.value], { type: "text/plain" }));
    el("a", { href, download: this.#work.file }).click();
  }
}
