/** @import {Activity} from "../activity.js" */
/** @import {CodeView} from "../code/code-view.js" */
/** @import {Diagnosis, Place, TimedFunction} from "../types.js" */
/** @import {Version} from "../workspace/workspace.js" */
import { diagnose, run } from "../api.js";
import { otherSources } from "../code/other-sources.js";
import { button, field, fill, h, prose, select, table } from "../dom.js";
import { Recording } from "../player/recording.js";
import { Timeline } from "../timeline/timeline.js";
import { ms, nameOf, where } from "../words.js";
import { meter } from "./phases.js";
import { caveat, longest } from "./report.js";
import { sweepCard } from "./sweep.js";

/** @typedef {{label: string, startMs: number, durationMs: number, functions?: TimedFunction[],
 *   interaction?: number}} Stretch */

/** The slowest interactions, and then the longest tasks. @param {Recording} recording @returns {Stretch[]} */
function stretchesOf(recording) {
  const { interactions, longTasks } = recording.result;
  const slowestFirst = (/** @type {Stretch} */ a, /** @type {Stretch} */ b) => b.durationMs - a.durationMs;
  const tasks = longest(longTasks).map((task) => {
    const job = recording.job(task.job);
    return { ...task, label: `Long task${job ? `, ${nameOf(job)}` : ""}` };
  });
  const inputs = longest(interactions).map((one) => ({
    ...one,
    label: `Interaction with ${one.target}`,
    interaction: interactions.indexOf(one),
  }));
  return [...inputs.sort(slowestFirst), ...tasks.sort(slowestFirst)];
}

/** Where the time goes: the flame chart, the slowest functions, the diagnosis and the sweep. */
export class Profile {
  busy = "Profiling";
  /** @type {Version | undefined} */
  shows = undefined;
  element = h("fieldset", { class: "stack" });
  #activity;
  #code;
  #stepFrom;
  #chart = new Timeline("Flame chart", (_, place) => place && this.#code.point(place), { hasFlame: true });
  #isOpen = false;

  /** @param {Activity} activity @param {CodeView} code @param {(interaction: number) => void} stepFrom */
  constructor(activity, code, stepFrom) {
    this.#stepFrom = stepFrom;
    this.#activity = activity;
    this.#code = code;
  }

  /** @param {Version} version @param {AbortSignal} signal */
  async load(version, signal) {
    const result = await run({ ...version.request(), trace: "jobs" }, signal);
    const recording = new Recording(result);
    const stretches = stretchesOf(recording);
    this.shows = version;
    this.#code.setOtherSources(otherSources(version.scenario(), result));
    this.#chart.load(recording);
    fill(
      this.element,
      h(
        "div",
        { class: "intro" },
        h("h2", {}, stretches.length ? "Where does the time go?" : "There is nothing slow to look at"),
        !stretches.length && h("p", { class: "muted" }, "This run has no interaction, and no task over 50 ms."),
        !result.outcome.faithful && h("p", { class: "caveat" }, caveat(result.outcome)),
      ),
      stretches.length > 0 && this.#flame(stretches),
      result.inp && [this.#diagnosisCard(version), sweepCard(this.#activity, version, result)],
    );
  }

  /** @param {{isOpen: boolean, isStale: boolean}} state */
  follow({ isOpen, isStale }) {
    this.element.disabled = isStale;
    if (this.#isOpen && (isStale || !isOpen)) this.#code.point(undefined);
    this.#isOpen = isOpen;
  }

  /** @param {Stretch[]} stretches */
  #flame(stretches) {
    const choice = select(
      stretches.map((one, i) => [String(i), `${one.label}: ${ms(one.durationMs)} at ${ms(one.startMs)}`]),
    );
    const functions = h("div", { class: "stack" });
    const draw = () => {
      const stretch = stretches[choice.selectedIndex];
      this.#chart.lookAt(stretch.startMs, stretch.durationMs);
      const { interaction = -1 } = stretch;
      const stepFrom = interaction >= 0 && button("Step through it", () => this.#stepFrom(interaction), "link");
      fill(functions, stepFrom, this.#functionsTable(stretch));
    };
    choice.addEventListener("change", draw);
    draw();
    return [field("Look at", choice), this.#chart.element, functions];
  }

  /** @param {Stretch} stretch */
  #functionsTable({ functions = [], durationMs }) {
    const rows = functions.map(({ name, library, location, selfMs, totalMs }) => [
      library && library !== name ? `${name} (${library})` : name,
      this.#link(location),
      ms(totalMs),
      ms(selfMs),
      meter(
        [
          { tone: "processing", name: "Its own code", valueMs: selfMs },
          { tone: "span", name: "What it calls", valueMs: totalMs - selfMs },
        ],
        durationMs,
      ),
    ]);
    return rows.length > 0 && table("Functions", ["Name", "Code", "In all", "By itself", "Share"], rows);
  }

  /** @param {Version} version */
  #diagnosisCard(version) {
    const causes = h("div", { class: "stack", role: "status" });
    const find = () =>
      this.#activity.start("Trying it without each cause", async (signal) =>
        fill(causes, this.#causesOf(await diagnose(version.request(), signal))),
      );
    return h(
      "div",
      { class: "diagnosis panel card" },
      h("div", { class: "row spread" }, h("h2", {}, "What would help INP most?"), button("Find the causes", find)),
      h("p", { class: "muted" }, "It runs the scenario again for each cause, as if that cost nothing."),
      causes,
    );
  }

  /** @param {Diagnosis} diagnosis */
  #causesOf({ inp, message, causes }) {
    return [
      h("p", {}, prose(message)),
      ...causes.map(({ name, location, totalMs, inpWithoutMs, message, fix }) =>
        h(
          "div",
          { class: "cause" },
          h(
            "div",
            { class: "row" },
            h("b", {}, name),
            this.#link(location),
            h("span", { class: "muted" }, `takes ${ms(totalMs)}`),
          ),
          h("p", {}, prose(message)),
          inp &&
            inpWithoutMs !== undefined &&
            h("p", {}, `Without it, INP is ${ms(inpWithoutMs)} instead of ${ms(inp.valueMs)}.`),
          h("p", { class: "fix" }, h("b", {}, "Fix: "), prose(fix)),
        ),
      ),
    ];
  }

  /** @param {Place} [place] */
  #link(place) {
    return place && button(where(place), () => this.#code.reveal(place), "link");
  }
}
