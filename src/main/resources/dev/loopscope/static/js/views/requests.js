/** @import {Recording} from "../player/recording.js" */
/** @import {ServedRequest} from "../types.js" */
/** @import {Child} from "../dom.js" */
import { table } from "../dom.js";
import { ms, nameOf, number } from "../words.js";
import { meter } from "./phases.js";

/** @param {ServedRequest} request */
export const routeOf = ({ method, path }) => `${method} ${path}`;

/** A server's routes, added up. @param {Recording} recording */
export function routesTable({ result: { server } }) {
  if (!server) return null;
  const load = `the loop was ${number(100 * server.utilization)}% busy, and up to ${ms(server.loopDelay.maxMs)} late`;
  return table(
    `Routes: ${load}`,
    ["Route", "Answered", "Median", "95th percentile", "Slowest", "Longest wait", "Held the loop"],
    server.routes
      .slice(0, 50)
      .map(({ route, sent, answered, duration, waiting, busyMs }) => [
        route,
        `${number(answered)} of ${number(sent)}`,
        ...[duration.p50Ms, duration.p95Ms, duration.maxMs, waiting.maxMs, busyMs].map(ms),
      ]),
  );
}

/** @param {Recording} recording @param {string} caption @param {ServedRequest[]} shown @param {(atMs: number) => Child} timeLink */
export function requestsTable(recording, caption, shown, timeLink) {
  const { requests = [] } = recording.result;
  const slowestMs = Math.max(...shown.map((request) => request.durationMs));
  /** @param {ServedRequest} request */
  const blockerOf = ({ blockedByRequest, blockedBy }) => {
    const jobs = blockedBy.flatMap((id) => recording.job(id) ?? []);
    const [job] = jobs.sort((a, b) => b.endMs - b.startMs - (a.endMs - a.startMs));
    return blockedByRequest === undefined ? job && nameOf(job) : routeOf(requests[blockedByRequest]);
  };
  return table(
    caption,
    ["At", "Request", "Status", "Took", "Waited", "Behind", "Share of waiting"],
    shown.map((request) => [
      timeLink(request.startMs),
      routeOf(request),
      String(request.status ?? request.error),
      ms(request.durationMs),
      ms(request.waitMs),
      blockerOf(request),
      meter(
        [
          { tone: "delay", name: "Waiting for the loop", valueMs: request.waitMs },
          { tone: "processing", name: "The rest", valueMs: request.durationMs - request.waitMs },
        ],
        slowestMs,
      ),
    ]),
  );
}
