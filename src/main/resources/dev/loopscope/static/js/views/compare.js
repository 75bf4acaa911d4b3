/** @import {Activity} from "../activity.js" */
/** @import {Comparison, LessonSummary, Scenario, Variant} from "../types.js" */
import { compare, readLesson } from "../api.js";
import { button, field, fill, form, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { lessonOptions } from "../playground/lesson-picker.js";
import { heading, ms, number } from "../words.js";
import { legend, meter, phasesOf, ratingTag } from "./phases.js";
import { caveat, problemsOf } from "./report.js";

/** Why the first is ahead of the second, by the figure that decides.
 * @type {Record<string, (first: Variant, second: Variant) => string>} */
const LEADS = {
  faithful: () => "it is the only faithful run",
  errors: () => "it ends without an error",
  inp: (first, second) => `its INP is ${against(first.inp?.valueMs, second.inp?.valueMs)}`,
  totalBlockingTimeMs: (first, second) =>
    `it blocks for ${against(first.totalBlockingTimeMs, second.totalBlockingTimeMs)}`,
  finishMs: (first, second) => `it finishes at ${against(first.finishMs, second.finishMs)}`,
};

function against(firstMs = 0, secondMs = 0) {
  return `${ms(firstMs)}, against ${ms(secondMs)}`;
}

/** @param {Comparison} comparison */
function verdictOf({ variants, ranking, ties, decidedBy, sameConsole }) {
  const [first, second] = ranking.map((name) => variants[name]);
  return [
    decidedBy
      ? `${ranking[0]} ranks first: ${LEADS[decidedBy](first, second)}.`
      : `${new Intl.ListFormat("en").format(ties[0])} tie: the figures do not tell them apart.`,
    first.outcome.faithful ? "" : "No run is faithful, so the ranking proves nothing.",
    sameConsole ? "All print the same lines." : "They do not all print the same lines.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Tied variants share a rank, and only a faithful run that leads alone is green.
 * @param {string} name @param {Comparison} comparison */
function rankTag(name, { variants, ranking, ties }) {
  const tied = ties.find((group) => group.includes(name));
  const rank = ranking.indexOf(tied?.[0] ?? name) + 1;
  const wins = rank === 1 && !tied && variants[name].outcome.faithful;
  return h("span", { class: wins ? "tag good" : "tag" }, tied ? `#${rank}, tied` : `#${rank}`);
}

/** Keeps versions of a scenario, and sets their figures side by side. */
export class Compare {
  /** @type {Map<string, Scenario>} */
  #variants = new Map();
  #activity;
  #editor;
  #name = h("input", { maxlength: 80, placeholder: "such as: with yield" });
  #lessons = h("select", { required: true });
  #results = h("div", { class: "stack" });
  element = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "intro" },
      h("h2", {}, "Which version feels faster?"),
      h("p", { class: "muted" }, "Add the code as it is, try a fix or a slower device, and add it again."),
    ),
    h(
      "div",
      { class: "row ends adders" },
      form(() => this.#addEdited(), field("Name", this.#name), h("button", { class: "primary" }, "Add this version")),
      form(() => this.#addLesson(), field("Or a lesson", this.#lessons), h("button", {}, "Add the lesson")),
    ),
    this.#results,
  );

  /** @param {Activity} activity @param {{read: () => Scenario, open: (scenario: Scenario) => void}} editor */
  constructor(activity, editor) {
    this.#activity = activity;
    this.#editor = editor;
  }

  /** @param {LessonSummary[]} lessons */
  setLessons(lessons) {
    fill(this.#lessons, lessonOptions(lessons));
  }

  #addEdited() {
    this.#change(async (variants) => {
      let next = variants.size + 1;
      while (variants.has(`Version ${next}`)) next++;
      variants.set(this.#name.value.trim() || `Version ${next}`, this.#editor.read());
    });
  }

  #addLesson() {
    this.#change(async (variants, signal) => {
      const { title, scenario } = await readLesson(this.#lessons.value, signal);
      variants.set(title, scenario);
    });
  }

  /** A change is kept only if the service takes it.
   * @param {(variants: Map<string, Scenario>, signal: AbortSignal) => Promise<unknown>} edit */
  #change(edit) {
    this.#activity.start("Comparing", async (signal) => {
      const variants = new Map(this.#variants);
      await edit(variants, signal);
      const comparison = variants.size ? await compare(variants, signal) : undefined;
      this.#variants = variants;
      this.#name.value = "";
      fill(this.#results, comparison && this.#draw(comparison));
    });
  }

  /** @param {Comparison} comparison */
  #draw(comparison) {
    const { variants } = comparison;
    const all = Object.values(variants);
    const fullMs = Math.max(...all.flatMap((variant) => [variant.inp?.valueMs ?? 0, variant.longestTaskMs]));
    const isContest = all.length > 1;
    return [
      ...[...this.#variants].map(([name, scenario]) =>
        this.#card(name, scenario, variants[name], fullMs, isContest && rankTag(name, comparison)),
      ),
      legend(new Set(["delay", "processing", "presentation", "task", "blocking"])),
      isContest && h("p", { class: "muted", role: "status" }, verdictOf(comparison)),
    ];
  }

  /** @param {string} name @param {Scenario} scenario @param {Variant} variant @param {number} fullMs
   * @param {HTMLElement | false} rank */
  #card(name, scenario, variant, fullMs, rank) {
    const { inp, longestTaskMs } = variant;
    const blockingMs = Math.max(0, longestTaskMs - 50);
    const longest = [
      { tone: "task", name: "Allowed", valueMs: longestTaskMs - blockingMs },
      { tone: "blocking", name: "Blocking", valueMs: blockingMs },
    ];
    const problems = new Map(problemsOf(variant).map((problem) => [problem.title, problem.severity]));
    return h(
      "div",
      { class: "variant card stack" },
      h(
        "div",
        { class: "row spread" },
        h("div", { class: "row" }, rank, h("h3", {}, name), inp && ratingTag(inp, variant.outcome)),
        h(
          "div",
          { class: "row" },
          button("Open", () => this.#editor.open(scenario), "quiet"),
          iconButton("close", `Remove ${name}`, () => this.#change(async (variants) => variants.delete(name))),
        ),
      ),
      !variant.outcome.faithful && h("p", { class: "caveat" }, caveat(variant.outcome)),
      h(
        "div",
        { class: "measures" },
        h("span", {}, "INP"),
        h("b", {}, inp ? ms(inp.valueMs) : "no input"),
        inp ? meter(phasesOf(inp), fullMs) : h("span"),
        h("span", {}, "Longest task"),
        h("b", {}, longestTaskMs ? ms(longestTaskMs) : "≤ 50 ms"),
        meter(longest, fullMs),
      ),
      h(
        "div",
        { class: "row" },
        h(
          "span",
          { class: "muted" },
          `${heading(variant.outcome.status)} at ${ms(variant.finishMs)} · Long tasks: ${number(variant.longTasks.length)} · Blocking: ${ms(variant.totalBlockingTimeMs)}`,
        ),
        [...problems].map(([title, severity]) => h("span", { class: `tag ${severity}` }, title)),
      ),
    );
  }
}
