/** @import {Activity} from "../activity.js" */
/** @import {Child} from "../dom.js" */
/** @import {Comparison, LessonSummary, Scenario, Variant} from "../types.js" */
/** @import {Workspace} from "../workspace/workspace.js" */
import { compare, readLesson } from "../api.js";
import { button, field, fill, form, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { lessonOptions } from "../playground/lesson-picker.js";
import { heading, ms, number } from "../words.js";
import { store } from "../workspace/store.js";
import { inFigures, legend, meter, phasesOf, ratingTag } from "./phases.js";
import { caveat, problemsOf } from "./report.js";

/** @typedef {[string, Scenario][]} Versions With their names. */

/** Where the store keeps them. */
export const VERSIONS = "versions";

/** @returns {Versions} */
const kept = () => store.get(VERSIONS) ?? [];

/** The name, with a number after it if it is taken. @param {string} name */
function unused(name) {
  const taken = new Set(kept().map(([other]) => other));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = name.startsWith("Version ") ? `Version ${n}` : `${name} (${n})`;
  return free;
}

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
  busy = "Comparing";
  #activity;
  #workspace;
  #open;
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

  /** @param {Activity} activity @param {Workspace} workspace @param {(name: string, scenario: Scenario) => void} open */
  constructor(activity, workspace, open) {
    this.#activity = activity;
    this.#workspace = workspace;
    this.#open = open;
  }

  /** If the service refuses, the versions are still listed, so that they can be opened or removed.
   * @param {unknown} _ @param {AbortSignal} signal */
  async load(_, signal) {
    const versions = kept();
    try {
      fill(this.#results, versions.length > 0 && this.#draw(versions, await compare(versions, signal)));
    } catch (error) {
      fill(
        this.#results,
        versions.map(([name, scenario]) => h("div", { class: "variant card" }, this.#head(name, scenario))),
      );
      throw error;
    }
  }

  /** @param {LessonSummary[]} lessons */
  setLessons(lessons) {
    fill(this.#lessons, lessonOptions(lessons));
  }

  #addEdited() {
    this.#add(async () => [this.#name.value.trim() || "Version 1", this.#workspace.current.scenario()]);
  }

  #addLesson() {
    this.#add(async (signal) => {
      const { title, scenario } = await readLesson(this.#lessons.value, signal);
      return [title, scenario];
    });
  }

  /** A version is kept only if the service takes it. @param {(signal: AbortSignal) => Promise<Versions[number]>} make */
  #add(make) {
    this.#activity.start(this.busy, async (signal) => {
      const [name, scenario] = await make(signal);
      /** @type {Versions} */
      const versions = [...kept(), [unused(name), scenario]];
      const comparison = await compare(versions, signal);
      store.set(VERSIONS, versions);
      this.#name.value = "";
      fill(this.#results, this.#draw(versions, comparison));
    });
  }

  /** @param {string} name */
  #remove(name) {
    store.replace(
      VERSIONS,
      kept().filter(([other]) => other !== name),
      `remove ${name}`,
    );
    this.#activity.start(this.busy, (signal) => this.load(null, signal));
  }

  /** @param {string} name @param {Scenario} scenario @param {Child} [rank] @param {Child} [rating] */
  #head(name, scenario, rank, rating) {
    return h(
      "div",
      { class: "row spread" },
      h("div", { class: "row" }, rank, h("h3", {}, name), rating),
      h(
        "div",
        { class: "row" },
        button(
          ["Open", h("span", { class: "visually-hidden" }, ` ${name}`)],
          () => this.#open(name, scenario),
          "quiet",
        ),
        iconButton("close", `Remove ${name}`, () => this.#remove(name)),
      ),
    );
  }

  /** @param {Versions} versions @param {Comparison} comparison */
  #draw(versions, comparison) {
    const { variants } = comparison;
    const all = Object.values(variants);
    const fullMs = Math.max(...all.flatMap((variant) => [variant.inp?.valueMs ?? 0, variant.longestTaskMs]));
    const isContest = all.length > 1;
    return [
      ...versions.map(([name, scenario]) =>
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
      this.#head(name, scenario, rank, inp && ratingTag(inp, variant.outcome)),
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
      inp && h("p", { class: "muted" }, inFigures(phasesOf(inp))),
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
