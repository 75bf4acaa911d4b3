/** @import {Recording} from "../player/recording.js" */
/** @import {PlacedJob} from "../player/steps.js" */
/** @import {Axis} from "./axes.js" */
import { firstIndex } from "../search.js";
import { phasesOf } from "../views/phases.js";
import { QUEUE_NAMES, ms, nameOf, number, where } from "../words.js";

/**
 * @typedef {{from: number, to: number, tone: string}} Part
 * @typedef {Part & {label: string, describe: () => string, step?: number, parts?: Part[]}} Bar
 * @typedef {{name: string, bars: Bar[], reach: number[]}} Row Bars by their start. `reach` is the furthest end so far.
 */

const MOST_ROWS_IN_LANE = 4;

/** Puts bars that overlap on rows of their own. @param {string} name @param {Bar[]} bars @returns {Row[]} */
function lane(name, bars, mostRows = 1) {
  /** @type {Row[]} */
  const rows = [];
  for (const bar of bars.sort((a, b) => a.from - b.from)) {
    let row = rows.find(({ reach }) => reach[reach.length - 1] <= bar.from);
    if (!row && rows.length < mostRows) rows.push({ name: rows.length ? "" : name, bars: [], reach: [] });
    row ??= rows[rows.length - 1];
    row.bars.push(bar);
    row.reach.push(Math.max(bar.to, row.reach.at(-1) ?? 0));
  }
  return rows;
}

/** @param {PlacedJob} job */
function labelOf(job) {
  return job.repeats ? `${nameOf(job)} × ${number(job.repeats)}` : nameOf(job);
}

/** @param {PlacedJob} job */
function describeJob(job) {
  const place = job.location ? `, from ${where(job.location)}` : "";
  return `${QUEUE_NAMES[job.queue]} ${labelOf(job)}: ${ms(job.endMs - job.startMs)} at ${ms(job.startMs)}${place}`;
}

/** @param {Recording} recording @param {Axis} axis @returns {Row[]} */
export function rowsOf(recording, axis) {
  const { trace, longTasks, interactions } = recording.result;
  /** @param {number} startMs @param {number} endMs @param {string} tone */
  const part = (startMs, endMs, tone) => ({ from: axis.ofTime(startMs), to: axis.ofTime(endMs), tone });
  /** @param {(job: PlacedJob) => boolean} belongs */
  const jobBars = (belongs) =>
    recording.jobs.filter(belongs).map((job) => {
      const [from, to] = axis.ofJob(job);
      return { from, to, tone: job.queue, label: labelOf(job), step: job.startStep, describe: () => describeJob(job) };
    });
  const isOuter = (/** @type {PlacedJob} */ job) => job.queue === "task" || job.queue === "render";

  const inputBars = interactions.map((one) => {
    let end = one.startMs;
    const phases = phasesOf(one);
    const parts = phases.map(({ tone, valueMs }) => part(end, (end += valueMs), tone));
    const label = `${one.target} ${ms(one.durationMs)}`;
    const detail = phases.map(({ name, valueMs }) => `${name.toLowerCase()} ${ms(valueMs)}`).join(", ");
    return { ...part(one.startMs, end, "processing"), label, parts, describe: () => `${label}: ${detail}` };
  });
  const longBars = longTasks.map(({ startMs, durationMs, blockingMs, job }) => ({
    ...part(startMs, startMs + durationMs, "task"),
    parts: [part(startMs + durationMs - blockingMs, startMs + durationMs, "blocking")],
    label: ms(durationMs),
    step: recording.job(job)?.startStep,
    describe: () => `Long task: ${ms(durationMs)} at ${ms(startMs)}, of which ${ms(blockingMs)} is blocking`,
  }));
  const spanBars = (/** @type {string} */ thread) =>
    trace.spans
      .filter((span) => span.thread === thread)
      .map((span) => ({
        ...part(span.startMs, span.endMs, "span"),
        label: nameOf(span),
        describe: () => `${nameOf(span)}: ${ms(span.endMs - span.startMs)} at ${ms(span.startMs)}`,
      }));

  return [
    ...lane("Interactions", inputBars, MOST_ROWS_IN_LANE),
    ...lane(
      "Frames",
      jobBars((job) => job.queue === "render"),
    ),
    ...lane("Long tasks", longBars, MOST_ROWS_IN_LANE),
    ...recording.threads.flatMap((thread) => [
      ...lane(
        thread,
        jobBars((job) => job.thread === thread && isOuter(job)),
      ),
      ...lane(
        "",
        jobBars((job) => job.thread === thread && !isOuter(job)),
      ),
      ...lane("", spanBars(thread), MOST_ROWS_IN_LANE),
    ]),
  ];
}

/** The first bar that ends at or after a position. @param {Row} row @param {number} position */
export function barReaching({ reach }, position, from = 0) {
  return firstIndex(from, reach.length, (i) => reach[i] >= position);
}
