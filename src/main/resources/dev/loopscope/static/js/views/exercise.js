/** @import {Activity} from "../activity.js" */
/** @import {Budget, Grading, Scenario} from "../types.js" */
/** @import {Version, Workspace} from "../workspace/workspace.js" */
/** @import {Replay} from "./run.js" */
import { grade, run } from "../api.js";
import { bringIntoView, button, fill, h, prose } from "../dom.js";
import { describeInput, ms } from "../words.js";

/** A budget in words. @param {Budget} budget */
function demandsOf({ inpMs, longestTaskMs, finishMs, requestMs, workMs, forbid, console, exactConsole, page, sameAs }) {
  const quoted = (/** @type {string[]} */ lines) => lines.map((line) => `"${line}"`).join(", ") || "nothing";
  return [
    inpMs !== undefined && `Each interaction is painted within ${ms(inpMs)} (INP).`,
    longestTaskMs !== undefined && `No task takes more than ${ms(longestTaskMs)}.`,
    finishMs !== undefined && `It is done by ${ms(finishMs)}.`,
    requestMs !== undefined && `Requests are answered within ${ms(requestMs)}.`,
    workMs !== undefined && `It still does ${ms(workMs)} of work.`,
    forbid?.length && `It has no finding of these kinds: ${forbid.join(", ")}.`,
    console?.length && `It prints ${quoted(console)}.`,
    exactConsole && `It prints exactly ${quoted(exactConsole)}.`,
    ...Object.entries(page ?? {}).map(([selector, text]) => `At the end, ${selector} says "${text}".`),
    sameAs && "It prints the same lines as the teacher's solution, and ends with the same page.",
    "It ends without an error.",
  ].flatMap((demand) => (demand ? [h("li", {}, demand)] : []));
}

/** @param {string} title @param {Grading} grading @param {string} tone */
function verdictCard(title, { checks = [] }, tone) {
  const failedFirst = [...checks].sort((a, b) => Number(a.passed) - Number(b.passed));
  return h(
    "div",
    { class: `verdict problem card ${tone}` },
    h("h3", {}, title),
    h(
      "ul",
      { class: "checks" },
      failedFirst.map(({ passed, message }) =>
        h(
          "li",
          {},
          h("span", { class: `tag ${passed ? "good" : "error"}` }, passed ? "Met" : "Not met"),
          h("span", {}, prose(message)),
        ),
      ),
    ),
  );
}

/** Says what an exercise demands, and grades the code against that. */
export class Exercise {
  busy = "Opening";
  /** @type {(grading: Grading, script?: string) => void} */
  onGraded = () => {};
  /** @type {Version | undefined} */
  #graded;
  #activity;
  #workspace;
  #intro = h("div", { class: "intro" });
  #verdict = h("div", { class: "stack", role: "status" });

  /** @param {Activity} activity @param {Workspace} workspace @param {Replay} replay @param {{isAuthor: boolean}} who */
  constructor(activity, workspace, replay, { isAuthor }) {
    this.#activity = activity;
    this.#workspace = workspace;
    this.element = h(
      "div",
      { class: "exercise stack" },
      this.#intro,
      h(
        "div",
        { class: "row" },
        button("Check my code", () => this.check(), "primary"),
        button("Watch it run", () => replay()),
        isAuthor && button("Test the exercise", () => this.#test()),
      ),
      this.#verdict,
    );
  }

  /** It needs nothing from the service, so it follows each edit at once. */
  async load() {}

  /** @param {{isOpen: boolean}} state */
  follow({ isOpen }) {
    if (!this.#workspace.current.equals(this.#graded)) fill(this.#verdict);
    if (!isOpen) return;
    try {
      const { question, inputs = [], budget = {} } = this.#workspace.current.scenario();
      fill(
        this.#intro,
        h("h2", {}, question || "Change the code so that all of this holds"),
        h("ul", { class: "facts" }, demandsOf(budget)),
        inputs.length > 0 && h("p", { class: "muted" }, `Input: ${inputs.map(describeInput).join("; ")}.`),
      );
    } catch {
      // A field is half typed. Checking says which.
    }
  }

  check() {
    return this.#grade(async (version, signal) => {
      const grading = await grade(version.request(), signal);
      const passes = grading.verdict === "pass";
      this.onGraded(grading, version.scenario().script);
      return [verdictCard(passes ? "Passed" : "Not yet", grading, passes ? "good" : "error")];
    });
  }

  /** An exercise is sound if its solution passes, its starting code fails, and the work cannot just be deleted. */
  #test() {
    return this.#grade(async (version, signal) => {
      const { budget = {}, ...start } = version.scenario();
      const { sameAs } = budget;
      const own = await grade({ ...start, budget }, signal);
      const solved = sameAs && (await grade({ ...sameAs, budget }, signal));
      const fails = own.verdict === "fail";
      const passes = solved?.verdict === "pass";
      return [
        solved
          ? verdictCard(passes ? "The solution passes" : "The solution fails", solved, passes ? "good" : "error")
          : h("p", { class: "notice warning" }, "There is no solution, so nothing shows that it can be solved."),
        budget.workMs === undefined && (await this.#workNotice(sameAs ?? start, signal)),
        verdictCard(
          fails ? "The starting code fails, as it should" : "The starting code already passes",
          own,
          fails ? "good" : "warning",
        ),
      ];
    });
  }

  /** @param {Scenario} scenario @param {AbortSignal} signal */
  async #workNotice(scenario, signal) {
    const { trace } = await run({ ...scenario, trace: "jobs" }, signal);
    const hasWork = trace.spans.some((span) => span.kind === "work");
    return (
      hasWork &&
      h("p", { class: "notice warning" }, 'A student could pass by deleting the work. Fill in "Least work (ms)".')
    );
  }

  /** @param {(version: Version, signal: AbortSignal) => Promise<import("../dom.js").Child[]>} ask */
  #grade(ask) {
    return this.#activity.start("Grading", async (signal) => {
      const version = this.#workspace.current;
      const cards = await ask(version, signal);
      this.#graded = version;
      fill(this.#verdict, cards);
      bringIntoView(this.#verdict.firstElementChild ?? this.#verdict);
    });
  }
}
