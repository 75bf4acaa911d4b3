/** @import {Job, Result, Step} from "../types.js" */
/** @typedef {Job & {startStep: number, endStep: number}} PlacedJob */

/**
 * The steps of a run, ending with one of kind "done", and each job's place among them. Jobs that the trace has no
 * steps for, because none were asked for or they passed the limit, get a start and an end.
 * @param {Result} result
 */
export function stepsOf({ trace, outcome }) {
  /** @type {Step[]} */
  const steps = [...(trace.steps ?? [])];
  // The trace closes the jobs that froze, but the reader should be left looking at them.
  const isFrozen = (/** @type {Job | undefined} */ job) =>
    job !== undefined &&
    job.endMs >= outcome.atMs &&
    (outcome.status === "blocked" || (outcome.status === "starved" && job.within === undefined));
  while (steps.at(-1)?.kind === "end" && isFrozen(trace.jobs.find((job) => job.id === steps.at(-1)?.job))) steps.pop();
  const recorded = steps.length;
  /** @type {PlacedJob[]} */
  const jobs = [];
  /** @type {PlacedJob[]} */
  let running = [];

  /** @param {(job: PlacedJob) => boolean} hasEnded */
  function end(hasEnded) {
    for (const job of running.filter(hasEnded).reverse()) {
      job.endStep = steps.push({ kind: "end", job: job.id, atMs: job.endMs }) - 1;
    }
    running = running.filter((job) => !hasEnded(job));
  }

  for (const traced of trace.jobs) {
    if (traced.aborted) continue;
    const job = { ...traced, startStep: traced.startStep ?? recorded, endStep: traced.endStep ?? recorded };
    jobs.push(job);
    if (job.startStep >= recorded) {
      end((other) => (other.thread === job.thread ? other.id !== job.within : other.endMs <= job.startMs));
      job.startStep = steps.push({ kind: "start", job: job.id, atMs: job.startMs, location: job.location }) - 1;
    }
    if (job.endStep >= recorded) running.push(job);
  }
  end((job) => !isFrozen(job));
  for (const job of running) job.endStep = steps.length;
  const job = running.at(-1)?.id ?? -1;
  const frame = steps.at(-1)?.job === job ? steps.at(-1)?.frame : undefined;
  steps.push({ kind: "done", job, atMs: outcome.atMs, frame, location: job < 0 ? undefined : outcome.location });
  return { steps, jobs, recorded };
}
