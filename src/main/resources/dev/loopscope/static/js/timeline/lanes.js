/** @import {Recording} from "../player/recording.js" */
/** @import {PlacedJob} from "../player/steps.js" */
/** @import {FlameBar, Place} from "../types.js" */
/** @import {Axis} from "./axes.js" */
import { firstIndex } from "../search.js";
import { phasesOf } from "../views/phases.js";
import { routeOf } from "../views/requests.js";
import { QUEUE_NAMES, ms, nameOf, number, where } from "../words.js";

/**
 * @typedef {{from: number, to: number, tone: string}} Part
 * @typedef {Part & {label: string, describe: () => string, step?: number, place?: Place, parts?: Part[]}} Bar
 * @typedef {{name: string, bars: Bar[], reach: number[]}} Row Bars by their start. `reach` is the furthest end so far.
 */

const MOST_ROWS_IN_LANE = 4;
const MOST_ROWS_OF_INPUT = 24;
const DEEPEST_FLAME = 24;

/** Puts bars that overlap on rows of their own. The last row takes the rest, and says so.
 * @param {string} name @param {Bar[]} bars @returns {Row[]} */
function lane(name, bars, mostRows = 1) {
  /** @type {Row[]} */
  const rows = [];
  let heaped = 0;
  for (const bar of bars.sort((a, b) => a.from - b.from)) {
    // By step, a bar may have no width, and is still drawn with some.
    let row = rows.find(
      ({ bars, reach }) => reach[reach.length - 1] <= bar.from && bars[bars.length - 1].from < bar.from,
    );
    if (!row && rows.length < mostRows) rows.push({ name: rows.length ? "" : name, bars: [], reach: [] });
    else if (!row && mostRows > 1) rows[mostRows - 1].name = `+${number(++heaped)} overlap`;
    row ??= rows[rows.length - 1];
    row.bars.push(bar);
    row.reach.push(Math.max(bar.to, row.reach.at(-1) ?? 0));
  }
  return rows;
}

/** @param {FlameBar} bar */
export function flameTone({ kind }) {
  return { function: "own", layout: "layout", drawing: "layout" }[kind] ?? "span";
}

/** A row for each depth of a thread's calls. @param {FlameBar[]} flame @param {string} thread */
function flameRows(flame, thread) {
  return Array.from({ length: DEEPEST_FLAME }, (_, depth) =>
    flame
      .filter((bar) => bar.thread === thread && bar.depth === depth)
      .map((bar) => ({
        from: bar.startMs,
        to: bar.endMs,
        tone: flameTone(bar),
        label: bar.name,
        place: bar.location,
        describe: () => `${bar.name}: ${ms(bar.endMs - bar.startMs)} at ${ms(bar.startMs)} ${where(bar.location)}`,
      })),
  ).flatMap((bars) => lane("", bars));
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

/** @param {Recording} recording @param {Axis} axis @param {boolean} hasFlame @returns {Row[]} */
export function rowsOf(recording, axis, hasFlame) {
  const { trace, longTasks, interactions, requests = [] } = recording.result;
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
  const requestBars = requests.map((request) => {
    const { startMs, waitMs, durationMs, status, error } = request;
    return {
      ...part(startMs, startMs + durationMs, "serving"),
      parts: [part(startMs, startMs + waitMs, "waiting")],
      label: routeOf(request),
      step: recording.job(request.job)?.startStep,
      describe: () =>
        `${routeOf(request)}: ${status ?? error} after ${ms(durationMs)}, of which it waited ${ms(waitMs)} in all`,
    };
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
    ...lane("Interactions", inputBars, MOST_ROWS_OF_INPUT),
    ...lane("Requests", requestBars, 2 * MOST_ROWS_IN_LANE),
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
      ...(hasFlame ? flameRows(trace.flame ?? [], thread) : lane("", spanBars(thread), MOST_ROWS_IN_LANE)),
    ]),
  ];
}

/** The first bar that ends at or after a position. @param {Row} row @param {number} position */
export function barReaching({ reach }, position, from = 0) {
  return firstIndex(from, reach.length, (i) => reach[i] >= position);
}
