/** @import {Activity} from "../activity.js" */
/** @import {Grading, Input, Result, Scenario} from "../types.js" */
import { grade } from "../api.js";
import { button, field, fill, h, isRunKey, prose } from "../dom.js";
import { ms } from "../words.js";

const MOST_CHOICES = 30;
const VERDICTS = new Map([
  ["correct", ["good", "Correct"]],
  ["possible", ["good", "Correct: that order is allowed"]],
  ["wrong", ["error", "Not quite"]],
  ["undecided", ["warning", "Undecided"]],
]);

/** Sorting could give the answer away, since lessons often number their lines. @param {string[]} lines */
function shuffled(lines) {
  return lines
    .map((line) => ({ line, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ line }) => line);
}

/** The order may hang on what the user does, and the code does not show that. @param {Input} input */
function describe({ type, atMs, target, text, key }) {
  return [type, (text ?? key) && `"${text ?? key}"`, target && `on ${target}`, `at ${ms(atMs)}`]
    .filter(Boolean)
    .join(" ");
}

/** The prediction, marked up to its first mistake. @param {Grading} grading */
function markedLines({ prediction = [], firstMismatch }) {
  if (!firstMismatch) return null;
  const { index, predicted, expected } = firstMismatch;
  const first = Math.max(0, index - 10);
  return h(
    "ol",
    { class: "lines numbered", start: first + 1 },
    prediction.slice(first, index).map((line) => h("li", {}, line, h("ins", {}, " ✓"))),
    h(
      "li",
      {},
      h("del", {}, predicted ?? "(nothing more)"),
      h("small", {}, " should be "),
      h("ins", {}, expected ?? "(nothing more)"),
    ),
  );
}

/** Predict the console, get graded, and see where it went wrong. */
export class Quiz {
  /** @type {Scenario} */
  #scenario = {};
  /** @type {HTMLButtonElement[]} */
  #choices = [];
  #activity;
  #replay;
  #question = h("h2");
  #given = h("p");
  #bank = h("div", { class: "row choices", role: "group", "aria-label": "Lines to choose from" });
  #answer = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", oninput: () => this.#onChange() });
  #verdict = h("div", { role: "status" });
  element = h(
    "div",
    { class: "quiz stack" },
    h(
      "div",
      { class: "intro" },
      this.#question,
      this.#given,
      h("p", { class: "muted" }, "Read the code, then give the lines in the order that they print."),
    ),
    this.#bank,
    field("Your prediction, one line each", this.#answer),
    h(
      "div",
      { class: "row" },
      button("Check my answer", () => this.check(), "primary"),
      button("Clear", () => this.#write("")),
    ),
    this.#verdict,
  );
  /** @type {(grading: Grading) => void} */
  onGraded = () => {};

  /** @param {Activity} activity @param {(schedule: number[] | undefined, entry?: number) => void} replay */
  constructor(activity, replay) {
    this.#activity = activity;
    this.#replay = replay;
    this.#answer.addEventListener("keydown", (event) => {
      if (!isRunKey(event)) return;
      // The playground would run the code again, and so clear the answer.
      event.stopPropagation();
      this.check();
    });
  }

  /** @param {Scenario} scenario What to post. @param {Scenario} fields All that it holds. @param {Result} result */
  load(scenario, { question, inputs = [] }, result) {
    const lines = result.console.filter((entry) => entry.thread === "main").map((entry) => entry.text);
    this.#scenario = scenario;
    this.#choices = (lines.length > MOST_CHOICES ? [] : shuffled(lines.filter((line) => line.trim()))).map((line) =>
      button(line, () => this.#write(`${this.#answer.value.trimEnd()}\n${line}\n`.trimStart())),
    );
    fill(this.#question, question || "What does this print?");
    const actions = inputs.length ? ` Input: ${inputs.map(describe).join("; ")}.` : "";
    fill(this.#given, `It runs in ${result.runtime === "node" ? "Node" : "a browser"}.${actions}`);
    fill(this.#bank, this.#choices);
    this.#write("");
  }

  check() {
    return this.#activity.start("Grading", async (signal) => {
      const grading = await grade(this.#scenario, this.#answer.value, signal);
      const [tone, title] = VERDICTS.get(grading.verdict) ?? ["warning", grading.verdict];
      const { firstMismatch, schedule, faithful } = grading;
      fill(
        this.#verdict,
        h(
          "div",
          { class: `verdict problem card ${faithful ? tone : "warning"}` },
          h("h3", {}, faithful ? title : `${title}, but the run is not faithful`),
          markedLines(grading),
          h("p", {}, faithful ? grading.explanation : prose(grading.explanation)),
          button(firstMismatch ? "Jump to the first mistake" : "Watch it run", () =>
            this.#replay(schedule, firstMismatch?.index),
          ),
        ),
      );
      this.#verdict.scrollIntoView({ block: "nearest" });
      this.onGraded(grading);
    });
  }

  /** @param {string} text */
  #write(text) {
    this.#answer.value = text;
    this.#answer.scrollTop = this.#answer.scrollHeight;
    this.#onChange();
  }

  #onChange() {
    const given = this.#answer.value.split("\n").map((line) => line.trim());
    for (const choice of this.#choices) {
      const index = given.indexOf(choice.textContent?.trim() ?? "");
      if (index >= 0) given.splice(index, 1);
      choice.classList.toggle("used", index >= 0);
    }
    fill(this.#verdict);
  }
}
