/** @import {Child} from "../dom.js" */
/** @import {Recording} from "../player/recording.js" */
/** @import {Figures, Outcome, Place} from "../types.js" */
import { button, h, prose, table } from "../dom.js";
import { count, heading, ms, nameOf, number, where } from "../words.js";
import { meter, phasesOf, ratingTag } from "./phases.js";
import { requestsTable, routesTable } from "./requests.js";

/** @typedef {{severity: string, title: string, message: string, fix?: string, code?: string, location?: Place}} Problem */

const MOST_ROWS = 20;
const SHORTENED =
  "The trace passed limits.traceEntries, so repeats are folded. Long tasks, INP and findings are exact.";

/** @param {Outcome} outcome */
export function isHealthy({ status }) {
  return status === "completed" || status === "until-reached";
}

/** A run's errors and findings, each once, and a bad ending that none of them tells of.
 * @param {Figures} figures @returns {Problem[]} */
export function problemsOf({ outcome, errors, findings }) {
  const distinct = new Map(errors.map((error) => [`${where(error.location)} ${error.message}`, error]));
  /** @type {Problem[]} */
  const problems = [
    ...[...distinct.values()].map((error) => ({
      ...error,
      severity: "error",
      title: heading(error.kind),
      code: error.codeFrame,
    })),
    ...findings.map((finding) => ({ ...finding, title: heading(finding.rule) })),
  ];
  const isTold = problems.some((one) => one.severity === "error" && where(one.location) === where(outcome.location));
  if (outcome.status === "syntax-error" || (!isHealthy(outcome) && !isTold)) {
    const ending = { ...outcome, severity: "error", title: heading(outcome.status), code: outcome.codeFrame };
    return [ending, ...problems.filter((one) => one.message !== outcome.message)];
  }
  return problems;
}

/** Says that a run is not what the real engine would have done, and why. @param {Pick<Outcome, "departures">} run */
export function caveat({ departures: [first, ...others] }) {
  const more = others.length > 0 && ` It has ${count(others.length, "more reason")}.`;
  return [h("span", { class: "tag warning" }, "Not faithful"), " ", ...prose(first.message), more];
}

/** The run's headline figures. @param {Recording} recording @param {() => void} showReport */
export function summary({ result, jobs }, showReport) {
  /** @param {string} name @param {...Child} value */
  const figure = (name, ...value) => h("li", {}, h("span", { class: "muted" }, name), " ", h("b", {}, value));
  const { outcome, inp, trace } = result;
  const problems = problemsOf(result).length;
  const tone = !isHealthy(outcome) ? "error" : result.errors.length || !outcome.faithful ? "warning" : "good";
  return h(
    "ul",
    { class: "figures", "aria-label": "The run" },
    h("li", { class: `tag ${tone}` }, heading(outcome.status)),
    figure("Runtime", heading(result.runtime)),
    figure("Time", ms(outcome.atMs)),
    figure("Jobs", number(jobs.reduce((sum, job) => sum + (job.repeats ?? 1), 0))),
    figure("Blocking", ms(result.totalBlockingTimeMs)),
    inp && figure("INP", ms(inp.valueMs), " ", ratingTag(inp, outcome)),
    result.server && figure("Requests", `${number(result.server.answered)} of ${number(result.server.sent)} answered`),
    problems > 0 && h("li", {}, button(count(problems, "finding"), showReport, "link")),
    trace.truncated && h("li", {}, button("Trace shortened", showReport, "link")),
    !outcome.faithful && h("li", { class: "caveat" }, caveat(outcome)),
  );
}

/** The longest few, in the order that they happened. @template {{startMs: number, durationMs: number}} T @param {T[]} all */
export function longest(all) {
  return [...all]
    .sort((a, b) => b.durationMs - a.durationMs)
    .slice(0, MOST_ROWS)
    .sort((a, b) => a.startMs - b.startMs);
}

/** @param {string} name @param {unknown[]} all */
function captionOf(name, all) {
  return all.length > MOST_ROWS ? `${name}: the longest ${MOST_ROWS} of ${number(all.length)}` : name;
}

/** @param {Problem} problem @param {Child} [link] To its place. */
export function problemCard({ severity, title, message, fix, code, location }, link = where(location)) {
  return h(
    "div",
    { class: `problem card ${severity}` },
    h("div", { class: "row" }, h("span", { class: `tag ${severity}` }, heading(severity)), h("h2", {}, title), link),
    h("p", {}, fix ? prose(message) : message),
    code && h("pre", {}, code),
    fix && h("p", { class: "fix" }, h("b", {}, "Fix: "), prose(fix)),
  );
}

/**
 * What to fix, and the timeline's slow parts as tables.
 * @param {Recording} recording @param {{reveal: (place: Place) => void, seek: (step: number) => void}} go
 */
export function report(recording, go) {
  const { interactions, longTasks, requests = [], trace } = recording.result;
  const placeLink = (/** @type {Place | undefined} */ place) =>
    place && button(where(place), () => go.reveal(place), "link");
  const timeLink = (/** @type {number} */ atMs, step = recording.stepAtTime(atMs)) =>
    button(ms(atMs), () => go.seek(step), "link");
  const slowestMs = interactions.reduce((most, one) => Math.max(most, one.durationMs), 0);
  return [
    ...problemsOf(recording.result)
      .slice(0, 5 * MOST_ROWS)
      .map((problem) => problemCard(problem, placeLink(problem.location))),
    trace.truncated && h("p", { class: "muted" }, SHORTENED),
    interactions.length > 0 &&
      table(
        captionOf("Interactions", interactions),
        ["At", "Target", "Took", "Input delay", "Processing", "Presentation", "Phases"],
        longest(interactions).map((one) => [
          timeLink(one.startMs),
          `${one.type} on ${one.target}`,
          one.unfinished ? "Never painted" : ms(one.durationMs),
          ...phasesOf(one).map((phase) => ms(phase.valueMs)),
          meter(phasesOf(one), slowestMs),
        ]),
      ),
    routesTable(recording),
    requests.length > 0 && requestsTable(recording, captionOf("Requests", requests), longest(requests), timeLink),
    longTasks.length > 0 &&
      table(
        captionOf("Long tasks", longTasks),
        ["At", "Task", "Took", "Blocking", "Code"],
        longest(longTasks).map((task) => {
          const job = recording.job(task.job);
          return [
            timeLink(task.startMs, job?.startStep),
            job && nameOf(job),
            ms(task.durationMs),
            ms(task.blockingMs),
            placeLink(task.blamed ?? task.location),
          ];
        }),
      ),
  ];
}
