/** @import {ConsoleEntry, Frame, Mismatch, Paint, Queued, Result, UncaughtError} from "../types.js" */
/** @import {PlacedJob} from "./steps.js" */
import { firstIndex } from "../search.js";
import { PageHistory } from "./page-history.js";
import { stepsOf } from "./steps.js";

/**
 * @typedef {{job: Queued, from: number, until: number, readyMs: number}} Wait A job's stay in a queue, in steps.
 * @typedef {ConsoleEntry & {step: number, entry?: number}} Line `entry` is its index in `console`; an error has none.
 */

const MOST_FRAMES_SEARCHED = 200;

/** An error as the console shows it. @param {UncaughtError} error */
export function uncaughtText({ kind, message }) {
  return `Uncaught ${kind === "exception" ? "" : "(in promise) "}${message}`;
}

/** A result, indexed so that any step can be drawn at once. */
export class Recording {
  #recorded;
  #moved;
  #byId;
  #waits;
  #waitsByTime;
  #paintingFrames;
  #starts;
  /** The earliest time of any step from each one on. It never falls, though one thread may run ahead of another. */
  #reachedMs;

  /** @param {Result} result */
  constructor(result) {
    const { steps, jobs, recorded, moved } = stepsOf(result);
    this.result = result;
    this.steps = steps;
    this.last = steps.length - 1;
    this.jobs = jobs;
    this.threads = [...new Set(jobs.map((job) => job.thread))];
    this.#recorded = recorded;
    this.#moved = moved;
    const times = (this.#reachedMs = steps.map((step) => step.atMs));
    for (let i = this.last - 1; i >= 0; i--) times[i] = Math.min(times[i], times[i + 1]);
    this.#byId = new Map(jobs.map((job) => [job.id, job]));
    const unrun = result.trace.unrun.map((job) => ({ ...job }));
    for (const job of [...jobs, ...unrun]) {
      const sender = job.kind === "message" ? this.job(job.queuedBy)?.thread : undefined;
      if (sender !== job.thread) job.sender = sender;
    }
    this.#starts = jobs.map((job) => job.startStep).sort((a, b) => a - b);
    this.#waits = [
      ...jobs.map((job) => this.#waitOf(job, job.startStep)),
      ...unrun.map((job) =>
        this.#waitOf(
          job,
          job.cancelledAtMs === undefined ? Infinity : this.#place(job.cancelledStep, job.cancelledAtMs, job.queuedBy),
        ),
      ),
    ];
    this.#waitsByTime = [...this.#waits].sort((a, b) => a.readyMs - b.readyMs);
    this.#paintingFrames = jobs.filter((job) => job.painted?.length).sort((a, b) => a.endStep - b.endStep);
    /** @type {Line[]} */
    this.lines = [
      ...result.console.map((line, entry) => ({ ...line, entry, step: this.#place(line.step, line.atMs, line.job) })),
      ...result.errors.map((line) => ({
        ...line,
        level: "error",
        text: uncaughtText(line),
        step: this.#placeError(line.atMs, line.job),
      })),
    ].sort((a, b) => a.step - b.step);
    this.pages = new PageHistory(result.trace.screens, ({ step = Infinity, atMs, job }) =>
      step < moved.length ? moved[step] : (this.job(job)?.endStep ?? (job ? this.stepAtTime(atMs) : this.last)),
    );
  }

  /** @param {number} [id] */
  job(id = -1) {
    return this.#byId.get(id);
  }

  /** The innermost job that runs at a step. @param {number} at */
  jobAt(at) {
    return this.job(this.steps[at].job);
  }

  /** The first step by which a time has come. @param {number} timeMs */
  stepAtTime(timeMs, from = 0) {
    return firstIndex(from, this.last, (i) => this.#reachedMs[i] >= timeMs);
  }

  /** The start of the next job, or of the one before. @param {number} at @param {1 | -1} direction */
  jobStep(at, direction) {
    const starts = this.#starts;
    return direction > 0
      ? (starts[firstIndex(0, starts.length, (i) => starts[i] > at)] ?? this.last)
      : (starts[firstIndex(0, starts.length, (i) => starts[i] >= at) - 1] ?? 0);
  }

  /** Top first. @param {number} at @returns {Frame[]} */
  stackAt(at) {
    const frames = this.result.trace.frames ?? [];
    const stack = [];
    for (let i = this.steps[at].frame; i !== undefined; i = frames[i].parent) stack.push(frames[i]);
    return stack;
  }

  /** A call that has only just been entered has none yet. @param {number} at */
  variablesAt(at) {
    const { frame } = this.steps[at];
    // A frozen run ends inside a function, on a step that the trace does not have.
    const step = at === this.last && frame !== undefined ? this.steps[at - 1] : this.steps[at];
    return step.variables?.flatMap((i) => this.result.trace.variables?.[i] ?? []) ?? [];
  }

  /** What could run, in the order that it will, and what waits for its time, soonest first. @param {number} at */
  waitingAt(at) {
    const { atMs } = this.steps[at];
    const isWaiting = (/** @type {Wait} */ wait) => wait.from <= at && at < wait.until;
    return {
      ready: this.#waits.filter((wait) => isWaiting(wait) && wait.readyMs <= atMs),
      later: this.#waitsByTime.filter((wait) => isWaiting(wait) && wait.readyMs > atMs),
    };
  }

  /** How many lines have been printed. @param {number} at */
  printedAt(at) {
    return firstIndex(0, this.lines.length, (i) => this.lines[i].step > at);
  }

  /** The latest value of each thing that was painted, newest first. @param {number} at */
  screenAt(at) {
    const frames = this.#paintingFrames;
    const shown = firstIndex(0, frames.length, (i) => frames[i].endStep > at);
    /** @type {Map<string, Paint & {frame: PlacedJob}>} */
    const latest = new Map();
    for (const frame of frames.slice(Math.max(0, shown - MOST_FRAMES_SEARCHED), shown).reverse()) {
      for (const paint of frame.painted ?? []) {
        const key = `${frame.thread} ${paint.target} ${paint.property}`;
        if (!latest.has(key)) latest.set(key, { ...paint, frame });
      }
    }
    return [...latest.values()];
  }

  /** The line that is printed where a prediction goes wrong, if one is. @param {Mismatch} mistake */
  lineOf({ entry = -1 }) {
    return this.lines.find((line) => line.entry === entry);
  }

  /** @param {Queued} job @param {number} until @returns {Wait} */
  #waitOf(job, until) {
    const isInstant = job.queue === "microtask" || job.queue === "next-tick";
    const from = this.#place(job.queuedStep, job.queuedAtMs, job.queuedBy);
    return { job, from, until, readyMs: isInstant ? 0 : (job.dueAtMs ?? job.queuedAtMs) };
  }

  /**
   * The step at which something shows: the recorded one, or else the first after its cause began and its time came.
   * @param {number | undefined} step @param {number} atMs @param {number} [causeId]
   */
  #place(step, atMs, causeId) {
    if (step !== undefined && step < this.#moved.length) return this.#moved[step];
    const cause = this.job(causeId);
    const from = Math.min(this.last, Math.max(this.#recorded, cause ? cause.startStep + 1 : 0));
    const at = this.stepAtTime(atMs, from);
    return cause ? Math.max(from, Math.min(at, cause.endStep)) : at;
  }

  /** An error is reported once its stack has unwound. @param {number} atMs @param {number} jobId */
  #placeError(atMs, jobId) {
    const job = this.job(jobId);
    if (!job) return this.stepAtTime(atMs);
    for (let at = job.startStep + 1; at < job.endStep; at++) {
      const step = this.steps[at];
      const isLater = step.atMs > atMs || (step.atMs === atMs && step.frame === undefined);
      if (isLater && this.jobAt(at)?.thread === job.thread) return at;
    }
    return job.endStep;
  }
}
