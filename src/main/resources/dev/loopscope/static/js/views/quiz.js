/** @import {Activity} from "../activity.js" */
/** @import {CodeView} from "../code/code-view.js" */
/** @import {Grading} from "../types.js" */
/** @import {Version, Workspace} from "../workspace/workspace.js" */
/** @import {Replay} from "./run.js" */
import { grade, run } from "../api.js";
import { bringIntoView, button, field, fill, h, prose } from "../dom.js";
import { store } from "../workspace/store.js";
import { choicesOf, factsOf } from "./quiz-text.js";
import { problemCard, problemsOf } from "./report.js";

const VERDICTS = new Map([
  ["correct", ["good", "Correct"]],
  ["possible", ["good", "Correct: that order is allowed"]],
  ["wrong", ["error", "Not quite"]],
  ["undecided", ["warning", "Undecided"]],
]);
const HOW = "Read the code, then give the lines in the order that they print.";
const CHOICES = " Some of these may print twice, or never.";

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
  busy = "Running";
  /** @type {Version | undefined} */
  shows = undefined;
  /** @type {(grading: Grading) => void} */
  onGraded = () => {};
  /** @type {HTMLButtonElement[]} */
  #choices = [];
  #activity;
  #workspace;
  #code;
  #replay;
  #question = h("h2");
  #facts = h("ul", { class: "facts" });
  #how = h("p", { class: "muted" });
  #bank = h("div", { class: "row choices", role: "group", "aria-label": "Lines to choose from" });
  #answer = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", oninput: () => this.#changed() });
  #verdict = h("div", { role: "status" });
  #broken = h("div", { class: "stack" });
  #form = h(
    "div",
    { class: "stack" },
    h("div", { class: "intro" }, this.#question, this.#facts, this.#how),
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
  element = h("div", { class: "quiz stack" }, this.#broken, this.#form);

  /** @param {Activity} activity @param {Workspace} workspace @param {CodeView} code @param {Replay} replay */
  constructor(activity, workspace, code, replay) {
    this.#activity = activity;
    this.#workspace = workspace;
    this.#code = code;
    this.#replay = replay;
  }

  /** @param {Version} version @param {AbortSignal} signal */
  async load(version, signal) {
    const scenario = version.scenario();
    const result = await run({ ...version.request(), trace: "none" }, signal);
    const unparsed = problemsOf(result).filter((problem) => problem.code);
    this.shows = version;
    this.#form.hidden = unparsed.length > 0;
    fill(
      this.#broken,
      unparsed.length > 0 && [h("h2", {}, "There is no quiz, as the code does not parse"), problemCard(unparsed[0])],
    );
    if (unparsed[0]?.location) this.#code.scrollTo(unparsed[0].location);
    this.#choices = choicesOf(scenario, result).map((line) =>
      button(line, () => this.#write(`${this.#answer.value.trimEnd()}\n${line}\n`.trimStart())),
    );
    fill(this.#question, scenario.question || "What does this print?");
    fill(
      this.#facts,
      factsOf(scenario, result).map((fact) => h("li", {}, fact)),
    );
    fill(this.#how, HOW, this.#choices.length > 0 && CHOICES);
    fill(this.#bank, this.#choices);
    this.#write(store.get(`answer ${version.id}`) ?? "");
  }

  /** @param {{isStale: boolean}} state */
  follow({ isStale }) {
    if (isStale) fill(this.#verdict);
  }

  /** Grades the code as it is now. */
  check() {
    return this.#activity.start("Grading", async (signal) => {
      const version = this.#workspace.current;
      if (!version.equals(this.shows)) await this.load(version, signal);
      if (this.#form.hidden) return;
      const answer = this.#answer.value;
      const grading = await grade(version.request(), signal, answer);
      if (answer !== this.#answer.value) throw new Error("Your answer changed while it was graded. Check it again.");
      const [tone, title] = VERDICTS.get(grading.verdict) ?? ["warning", grading.verdict];
      const { firstMismatch, schedule = [], faithful } = grading;
      fill(
        this.#verdict,
        h(
          "div",
          { class: `verdict problem card ${faithful ? tone : "warning"}` },
          h("h3", {}, faithful ? title : `${title}, but the run is not faithful`),
          markedLines(grading),
          h("p", {}, prose(grading.explanation)),
          button(firstMismatch ? "Jump to the first mistake" : "Watch it run", () =>
            this.#replay({ name: "the allowed order that is closest to your answer", schedule }, firstMismatch),
          ),
        ),
      );
      bringIntoView(this.#verdict);
      this.onGraded(grading);
    });
  }

  /** @param {string} text */
  #write(text) {
    this.#answer.value = text;
    this.#answer.scrollTop = this.#answer.scrollHeight;
    this.#changed();
  }

  #changed() {
    const given = `\n${this.#answer.value.replace(/^ +| +$/gm, "")}\n`;
    for (const choice of this.#choices)
      choice.classList.toggle("used", given.includes(`\n${choice.textContent?.trim()}\n`));
    store.set(`answer ${this.shows?.id}`, this.#answer.value || null);
    fill(this.#verdict);
  }
}
