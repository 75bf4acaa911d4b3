/** @import {Recording} from "../player/recording.js" */
/** @import {PlacedJob} from "../player/steps.js" */
import { clamp } from "../search.js";
import { ms, number } from "../words.js";

/**
 * What the timeline's width measures.
 * @typedef {object} Axis
 * @property {number} length
 * @property {number} narrowest The least that a view can span.
 * @property {(job: PlacedJob) => [number, number]} ofJob
 * @property {(timeMs: number) => number} ofTime
 * @property {(step: number) => number} ofStep
 * @property {(position: number) => number} stepAt
 * @property {(position: number) => string} label
 */

/** @param {Recording} recording @returns {Axis} */
export function timeAxis(recording) {
  const { outcome, interactions, longTasks } = recording.result;
  const end = [...interactions, ...longTasks].reduce(
    (most, one) => Math.max(most, one.startMs + one.durationMs),
    outcome.atMs,
  );
  return {
    length: Math.max(end, 0.01) * 1.01,
    narrowest: 0.01,
    ofJob: (job) => [job.startMs, job.endMs],
    ofTime: (timeMs) => timeMs,
    ofStep: (step) => recording.steps[step].atMs,
    stepAt: (timeMs) => Math.max(0, recording.stepAtTime(timeMs) - 1),
    label: (timeMs) => `${number(timeMs, 3)} ms`,
  };
}

/** Gives each step the same width, so that a microtask shows beside a long wait. @param {Recording} recording @returns {Axis} */
export function stepAxis(recording) {
  const stepAt = (/** @type {number} */ position) => clamp(Math.floor(position), 0, recording.last);
  return {
    length: recording.last + 1,
    narrowest: Math.min(10, recording.last + 1),
    ofJob: (job) => [job.startStep, job.endStep + 1],
    ofTime: (timeMs) => recording.stepAtTime(timeMs),
    ofStep: (step) => step + 0.5,
    stepAt,
    label: (position) => ms(recording.steps[stepAt(position)].atMs),
  };
}
