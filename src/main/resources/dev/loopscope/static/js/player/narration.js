/** @import {Line, Recording} from "./recording.js" */
import { fill, h } from "../dom.js";
import { isHealthy } from "../views/report.js";
import { QUEUE_NAMES, count, heading, ms, nameOf, number, where } from "../words.js";

const BROWSER_STAGES = { task: "Run one task", microtask: "Drain microtasks", render: "Render" };
const NODE_PHASES = ["main", "timers", "poll", "check", "close", "exit"];

/** What happens at a step, in a few words. @param {Recording} recording @param {number} at */
function actionAt(recording, at) {
  const step = recording.steps[at];
  const name = recording.stackAt(at)[0]?.name ?? "The function";
  const job = recording.jobAt(at);
  const waited = job?.queueDelayMs ? `, after ${ms(job.queueDelayMs)} in its queue` : "";
  const action = {
    start: `Starts${waited}`,
    call: `Enters ${name}`,
    resume: `Resumes ${name}`,
    statement: "Runs next",
    checkpoint: "Has queued a job that runs before any other task",
    suspend: `Suspends ${name}`,
    return: step.value === undefined ? `Leaves ${name}` : `${name} returns ${step.value}`,
    throw: `${name} throws ${step.value ?? ""}`,
    end: job ? `Ends, after ${ms(job.endMs - job.startMs)}` : "Ends",
  }[step.kind];
  return step.skipped ? `${count(step.skipped, "repeated step")} later: ${action}` : action;
}

/** Says what runs, why it is next, and where the loop is. */
export class Narration {
  #stages = h("ol", { class: "stages" });
  #job = h("p", { class: "now-job" });
  #why = h("p", { class: "now-why" });
  #action = h("p", { class: "now-action" });
  #spoken = h("p", { class: "visually-hidden", role: "status" });
  element = h(
    "div",
    { class: "now card" },
    h("div", { class: "row spread" }, this.#job, this.#stages),
    this.#why,
    this.#action,
    this.#spoken,
  );

  /** @param {Recording} recording @param {number} at @param {string} code The current line. @param {boolean} speaks
   * @param {Line} [printedLine] What to tell of, in place of the step's own action. */
  draw(recording, at, code, speaks, printedLine) {
    const { outcome } = recording.result;
    const step = recording.steps[at];
    const job = recording.jobAt(at);
    const isDone = at === recording.last;
    const title = isDone ? heading(outcome.status) : job ? QUEUE_NAMES[job.queue] : "Job";
    const why = isDone ? outcome.message : (job?.why ?? "");
    const ending = at ? "Press Replay to watch it from the start, or step back." : "";
    const own = isDone ? ending : actionAt(recording, at);
    const action = printedLine ? `Has just printed "${printedLine.text.slice(0, 60)}"` : own;
    const place = printedLine?.location ?? step.location;
    this.element.className = `now card q-${isDone && !isHealthy(outcome) ? "stuck" : (job?.queue ?? "none")}`;
    fill(
      this.#job,
      h("span", { class: "badge" }, title),
      job && h("b", {}, nameOf(job)),
      job?.repeats ? h("span", { class: "muted" }, `× ${number(job.repeats)}`) : null,
      job && recording.threads.length > 1 && h("span", { class: "muted" }, `on ${job.thread}`),
    );
    fill(this.#why, why);
    fill(
      this.#action,
      h("span", {}, action),
      (!isDone || printedLine) && code && h("code", { title: where(place) }, code.trim()),
    );
    this.#drawStages(recording, at);

    const printed = recording.lines.slice(recording.printedAt(at - 1), recording.printedAt(at)).slice(-3);
    const news = printed.map((line) => `Printed: ${line.text.slice(0, 200)}.`);
    const lead = step.kind === "start" || isDone ? [title, job && nameOf(job), why] : [];
    fill(this.#spoken, speaks && [...news, ...lead, action, where(place), code].filter(Boolean).join(" "));
  }

  /** @param {Recording} recording @param {number} at */
  #drawStages(recording, at) {
    const job = recording.jobAt(at);
    const isNode = recording.result.runtime === "node";
    const isStarved = at === recording.last && recording.result.outcome.status === "starved";
    const current = isNode ? (job?.phase ?? recording.job(job?.within)?.phase) : isStarved ? "microtask" : job?.queue;
    const stages = isNode ? NODE_PHASES.map((phase) => [phase, phase]) : Object.entries(BROWSER_STAGES);
    this.#stages.setAttribute("aria-label", isNode ? "Node's phase" : "The loop's turn");
    fill(
      this.#stages,
      stages.map(([key, name]) =>
        h("li", { class: `q-${isNode ? "task" : key}`, "aria-current": key === current && "step" }, name),
      ),
    );
  }
}
