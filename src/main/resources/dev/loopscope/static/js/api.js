/** @import {Comparison, Diagnosis, Exploration, Grading, Lesson, LessonSummary, Result, Scenario, Sweep} from "./types.js" */
import { FieldError } from "./workspace/fields.js";

/** Where the service is, under whatever path a proxy gives it. */
export const ROOT = new URL("../", import.meta.url);

/** Kept in memory only, so it goes with the page. */
let apiKey = "";

/** The service wants a key, or another one. */
export class KeyNeeded extends Error {}

/** Where the playground opens a saved scenario, whose id is a hash, or a lesson. @param {string} id @param {string} [view] */
export function addressOf(id, view) {
  return new URL(`?${/^[0-9a-f]{32}$/.test(id) ? "id" : "lesson"}=${id}${view ? `&view=${view}` : ""}`, ROOT).href;
}

/** @param {string} key */
export function useKey(key) {
  apiKey = key.trim();
}

/** True where only those with a key may run code of their own. */
export function hasKeys() {
  return document.documentElement.dataset.needsKey === "true";
}

/** @param {string} path @param {AbortSignal} [signal] @param {object} [body] */
async function send(path, signal, body) {
  const headers = new Headers({ Accept: "application/json", "Content-Type": "application/json" });
  if (apiKey) headers.set("Authorization", `Bearer ${apiKey}`);
  const request = { method: body ? "POST" : "GET", headers, signal, body: JSON.stringify(body) };
  const response = await fetch(new URL(`api/v1/${path}`, ROOT), request).catch((cause) => {
    throw new Error("The service cannot be reached. Check that it is running, and try again.", { cause });
  });
  if (response.ok) return response;
  if (response.status === 401) {
    const message = apiKey ? "The service does not know that key." : "On this service, that needs a key.";
    apiKey = "";
    throw new KeyNeeded(`${message} Lessons and shared links run without one until they are edited.`);
  }
  // A proxy's own error page is not JSON.
  const { field, detail = `The service answered ${response.status}.` } = await response.json().catch(() => ({}));
  // Where the scenario is one part of the request, its path there means nothing to the user.
  const own = field?.replace(/^(scenario|variants(\.[^.]+|\[".*?"\]))\./, "");
  throw own ? new FieldError(own, detail.replace(field, own)) : new Error(detail);
}

/** @param {string} path @param {AbortSignal} [signal] @param {object} [body] */
const call = async (path, signal, body) => (await send(path, signal, body)).json();

/** @returns {Promise<{examples: LessonSummary[]}>} */
export const listLessons = () => call("examples");

/** @param {string} name @param {AbortSignal} signal @returns {Promise<Lesson>} */
export const readLesson = (name, signal) => call(`examples/${encodeURIComponent(name)}`, signal);

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Scenario>} */
export const readSaved = (id, signal) => call(`scenarios/${encodeURIComponent(id)}`, signal);

/** @param {Scenario} scenario @param {AbortSignal} signal @returns {Promise<{id: string}>} */
export const save = (scenario, signal) => call("scenarios", signal, scenario);

/** @param {Scenario} scenario @param {AbortSignal} signal @returns {Promise<Result>} */
export const run = (scenario, signal) => call("runs", signal, scenario);

/** A result in another form. @param {Scenario} scenario @param {string} format @param {AbortSignal} signal */
export const runAs = async (scenario, format, signal) => (await send(`runs?format=${format}`, signal, scenario)).blob();

/** @param {Scenario} scenario @param {AbortSignal} signal @returns {Promise<Exploration>} */
export const explore = (scenario, signal) => call("explorations", signal, scenario);

/** Without a prediction, it grades the scenario's exercise.
 * @param {Scenario} scenario @param {AbortSignal} signal @param {string} [prediction] @returns {Promise<Grading>} */
export const grade = (scenario, signal, prediction) => call("gradings", signal, { scenario, prediction });

/** @param {[string, Scenario][]} variants @param {AbortSignal} signal @returns {Promise<Comparison>} */
export const compare = (variants, signal) => call("comparisons", signal, { variants: Object.fromEntries(variants) });

/** @param {Scenario} scenario @param {AbortSignal} signal @returns {Promise<Diagnosis>} */
export const diagnose = (scenario, signal) => call("diagnoses", signal, scenario);

/** @param {Scenario} scenario @param {object} range @param {AbortSignal} signal @returns {Promise<Sweep>} */
export const sweep = (scenario, range, signal) => call("sweeps", signal, { scenario, ...range });
