/** @import {SourceFile} from "../code/files.js" */
/** @import {Input, Scenario} from "../types.js" */
/** @import {Format} from "./fields.js" */
import { filesOf, withFiles, withoutFiles } from "../code/files.js";
import { FIELDS, FieldError, putIn, takeOut } from "./fields.js";

/**
 * A scenario as it was typed. It can always be stored, even while it is no valid scenario.
 * @typedef {object} Draft
 * @property {SourceFile[]} files
 * @property {Record<string, string>} fields The text of each control that has any, by its field's path.
 * @property {Input[]} inputs
 * @property {boolean} isExercise
 * @property {string} rest All other fields, as JSON.
 */

/** The path that a fault in `rest` has. */
export const REST = "(rest)";

/** What a reference solution has no need of. */
const NOT_IN_SOLUTION = {
  budget: undefined,
  name: undefined,
  title: undefined,
  question: undefined,
  schedule: undefined,
};

/** How a reference solution differs from its exercise, but for its script. @param {Scenario} solution @param {Scenario} scenario */
function differences(solution, scenario) {
  /** @type {Record<string, unknown>[]} */
  const [own, usual] = [solution, scenario].map((one) => ({ ...one, ...NOT_IN_SOLUTION, script: undefined }));
  const names = Object.keys({ ...own, ...usual }).filter(
    (name) => JSON.stringify(own[name]) !== JSON.stringify(usual[name]),
  );
  return names.length || !solution.script
    ? Object.fromEntries(names.map((name) => [name, own[name] ?? null]))
    : undefined;
}

/** Whether a control's text reads back as the value. @param {Format} format @param {unknown} value */
function fits({ read, write }, value) {
  try {
    return JSON.stringify(read(write(value), "")) === JSON.stringify(value);
  } catch {
    return false;
  }
}

/** A schedule holds for one text only, so it is no part of a draft. @param {Scenario} scenario @returns {Draft} */
export function draftOf(scenario) {
  const { inputs, ...rest } = structuredClone({ ...withoutFiles(scenario), schedule: undefined });
  const solution = /** @type {Scenario | undefined} */ (takeOut(rest, "budget.sameAs"));
  const special = solution && differences(solution, scenario);
  if (special) putIn(rest, "budget.sameAs", special);
  /** @type {Draft["fields"]} */
  const fields = {};
  for (const [path, { format }] of Object.entries(FIELDS)) {
    const value = takeOut(rest, path);
    if (value === undefined) continue;
    if (fits(format, value)) fields[path] = format.write(value);
    else putIn(rest, path, value);
  }
  const isExercise = Boolean(scenario.budget);
  return { files: filesOf(scenario), fields, inputs: inputs ?? [], isExercise, rest: JSON.stringify(rest, null, 2) };
}

/** @param {Draft} draft @returns {Scenario} @throws {FieldError} */
export function scenarioOf({ files, fields, inputs, isExercise, rest }) {
  const scenario = withFiles(restOf(rest), files);
  for (const [path, text] of Object.entries(fields)) {
    if (text.trim() && (isExercise || !path.startsWith("budget.")))
      putIn(scenario, path, FIELDS[path].format.read(text, path));
  }
  if (inputs.length) scenario.inputs = inputs;
  if (!isExercise) return { ...scenario, budget: undefined };
  const script = files.find((file) => file.field === "solution" && file.text.trim())?.text;
  const special = scenario.budget?.sameAs;
  const sameAs = script || special ? { ...scenario, ...NOT_IN_SOLUTION, script, ...special } : undefined;
  return { ...scenario, budget: { ...scenario.budget, sameAs } };
}

/** @param {string} text @returns {Scenario} @throws {FieldError} */
export function restOf(text) {
  let rest;
  try {
    rest = JSON.parse(text.trim() || "{}");
  } catch (cause) {
    throw new FieldError(REST, `"More fields" is not valid JSON. ${/** @type {Error} */ (cause).message}`);
  }
  if (rest === null || typeof rest !== "object" || Array.isArray(rest)) {
    throw new FieldError(REST, '"More fields" must be a JSON object.');
  }
  return rest;
}
