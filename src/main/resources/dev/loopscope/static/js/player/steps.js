/** @import {Job, Outcome, Result, Step, Trace} from "../types.js" */
/** @typedef {Job & {startStep: number, endStep: number}} PlacedJob */

/** The trace closes a job that froze, but the reader should be left looking at it.
 * @param {Job | undefined} job @param {Outcome} outcome */
function isFrozen(job, { status, atMs }) {
  if (!job || job.endMs < atMs) return false;
  return status === "blocked" || (status === "starved" && job.within === undefined);
}

/** The moment before a microtask starts. Without it, one that runs at once would never be seen in its queue.
 * @param {Job} job @returns {Step} */
function checkpointBefore(job) {
  return { kind: "checkpoint", job: job.within ?? job.id, atMs: job.startMs };
}

/** The trace's own steps with checkpoints added. `moved[i]` is where step `i`, or its checkpoint, now is.
 * @param {Trace} trace @param {Outcome} outcome */
function recordedSteps({ steps: traced = [], jobs }, outcome) {
  const byId = new Map(jobs.map((job) => [job.id, job]));
  const kept = traced.findLastIndex((step) => step.kind !== "end" || !isFrozen(byId.get(step.job), outcome)) + 1;
  /** @type {Step[]} */
  const steps = [];
  const moved = traced.slice(0, kept).map((step, i) => {
    const at = steps.length;
    const job = byId.get(step.job);
    if (step.kind === "start" && job?.within !== undefined && job.queuedStep === i) steps.push(checkpointBefore(job));
    steps.push(step);
    return at;
  });
  return { steps, moved };
}

/**
 * The steps of a run, ending with one of kind "done", and each job's place among them. Jobs that the trace has no
 * steps for, because none were asked for or they passed the limit, get a start and an end.
 * @param {Result} result
 */
export function stepsOf({ trace, outcome }) {
  const { steps, moved } = recordedSteps(trace, outcome);
  const recorded = steps.length;
  const indexOf = (i = Infinity) => (i < moved.length ? (moved[i + 1] ?? recorded) - 1 : recorded);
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
    const job = { ...traced, startStep: indexOf(traced.startStep), endStep: indexOf(traced.endStep) };
    jobs.push(job);
    if (job.startStep >= recorded) {
      end((other) => (other.thread === job.thread ? other.id !== job.within : other.endMs <= job.startMs));
      if (job.within === steps.at(-1)?.job && job.within !== undefined) steps.push(checkpointBefore(job));
      job.startStep = steps.push({ kind: "start", job: job.id, atMs: job.startMs, location: job.location }) - 1;
    }
    if (job.endStep >= recorded) running.push(job);
  }
  end((job) => !isFrozen(job, outcome));
  for (const job of running) job.endStep = steps.length;
  const job = running.at(-1)?.id ?? -1;
  const frame = steps.at(-1)?.job === job ? steps.at(-1)?.frame : undefined;
  steps.push({ kind: "done", job, atMs: outcome.atMs, frame, location: job < 0 ? undefined : outcome.location });
  return { steps, jobs, recorded, moved };
}
