/** @import {Comparison, Exploration, Grading, Lesson, LessonSummary, Result, Scenario} from "./types.js" */

/** Where the service is, under whatever path a proxy gives it. */
export const ROOT = new URL("../", import.meta.url);

/** Kept in memory only, so it goes with the page. */
let apiKey = "";

/** The service said no. */
export class Refusal extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** @param {string} key */
export function useKey(key) {
  apiKey = key.trim();
}

/** True where the service has keys and we have none. It then runs only saved scenarios, just as they are. */
export function isVisitor() {
  return document.documentElement.dataset.needsKey === "true" && !apiKey;
}

/** @param {string} path @param {AbortSignal} [signal] @param {object} [body] */
async function call(path, signal, body) {
  const headers = new Headers({ Accept: "application/json", "Content-Type": "application/json" });
  if (apiKey) headers.set("Authorization", `Bearer ${apiKey}`);
  const request = { method: body ? "POST" : "GET", headers, signal, body: JSON.stringify(body) };
  const response = await fetch(new URL(`api/v1/${path}`, ROOT), request).catch((cause) => {
    throw new Error("The service cannot be reached. Check that it is running, and try again.", { cause });
  });
  if (response.ok) return response.json();
  if (response.status === 401) apiKey = "";
  // A proxy's own error page is not JSON.
  const problem = await response.json().catch(() => ({}));
  throw new Refusal(response.status, problem.detail ?? `The service answered ${response.status}.`);
}

/** @returns {Promise<{examples: LessonSummary[]}>} */
export const listLessons = () => call("examples");

/** @param {string} name @param {AbortSignal} signal @returns {Promise<Lesson>} */
export const readLesson = (name, signal) => call(`examples/${encodeURIComponent(name)}`, signal);

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Scenario>} */
export const readSaved = (id, signal) => call(`scenarios/${encodeURIComponent(id)}`, signal);

/** Statements are the default here, since a visitor's embed cannot ask for them.
 * @param {Scenario} scenario @param {AbortSignal} signal @returns {Promise<{id: string}>} */
export const save = (scenario, signal) => call("scenarios", signal, { trace: "statements", ...scenario });

/** @param {Scenario} scenario @param {AbortSignal} signal @param {number[]} [schedule] @returns {Promise<Result>} */
export const run = (scenario, signal, schedule = scenario.schedule) =>
  call("runs", signal, isVisitor() && scenario.id ? scenario : { trace: "statements", ...scenario, schedule });

/** @param {Scenario} scenario @param {AbortSignal} signal @returns {Promise<Exploration>} */
export const explore = (scenario, signal) => call("explorations", signal, scenario);

/** @param {Scenario} scenario @param {string} prediction @param {AbortSignal} signal @returns {Promise<Grading>} */
export const grade = (scenario, prediction, signal) => call("gradings", signal, { scenario, prediction });

/** @param {Map<string, Scenario>} variants @param {AbortSignal} signal @returns {Promise<Comparison>} */
export const compare = (variants, signal) => call("comparisons", signal, { variants: Object.fromEntries(variants) });
