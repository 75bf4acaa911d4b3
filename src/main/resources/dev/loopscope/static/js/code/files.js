/** @import {Scenario} from "../types.js" */

/**
 * One text of a scenario, under the name that locations give it.
 * @typedef {{name: string, text: string, field: "script" | "html" | "setup" | "solution" | "files" | "binaryFiles", tab?: number}} SourceFile
 */

/** The names that stand for the script. */
export const MAIN = /^main\.m?[jt]s$/;

/** @param {Scenario} scenario @returns {SourceFile[]} */
export function filesOf({ script, scriptName, html, setup, files, binaryFiles, tabs, language, budget }) {
  /** @type {SourceFile[]} */
  const all = [{ name: "index.html", field: "html", text: html ?? "" }];
  const name = scriptName ?? (language === "typescript" ? "main.ts" : "main.js");
  if (script || !(name in (files ?? {}))) all.unshift({ name, field: "script", text: script ?? "" });
  for (const [name, text] of Object.entries(files ?? {})) all.push({ name, field: "files", text });
  for (const [name, text] of Object.entries(binaryFiles ?? {})) all.push({ name, field: "binaryFiles", text });
  tabs?.forEach((page, tab) => {
    if (page.script) all.push({ name: `tab-${tab + 1}.js`, field: "script", tab, text: page.script });
    if (page.html) all.push({ name: `tab-${tab + 1}.html`, field: "html", tab, text: page.html });
  });
  all.push({ name: "setup.js", field: "setup", text: setup ?? "" });
  if (budget) all.push(solutionFile(budget.sameAs?.script ?? ""));
  return all;
}

/** @param {string} text @returns {SourceFile} */
export function solutionFile(text) {
  return { name: "solution.js", field: "solution", text };
}

/** The first page's script or markup. @param {SourceFile[]} files @param {"script" | "html"} field */
export function mainFile(files, field) {
  return files.find((file) => file.field === field && file.tab === undefined);
}

/** The scenario less the texts that {@link filesOf} takes. @param {Scenario} scenario @returns {Scenario} */
export function withoutFiles(scenario) {
  const blank = { script: undefined, html: undefined };
  const tabs = scenario.tabs?.map((tab) => ({ ...tab, ...blank }));
  return { ...scenario, ...blank, setup: undefined, files: undefined, binaryFiles: undefined, tabs };
}

/** @param {Scenario} rest @param {SourceFile[]} files @returns {Scenario} */
export function withFiles(rest, files) {
  const scenario = structuredClone(rest);
  for (const { name, text, field, tab } of files) {
    if (field === "files" || field === "binaryFiles") {
      (scenario[field] ??= {})[name] = text;
    } else if (text.trim() && field !== "solution") {
      Object.assign(tab === undefined ? scenario : (scenario.tabs?.[tab] ?? {}), { [field]: text });
    }
  }
  return scenario;
}

/** @param {{name: string, text: string, field?: string}[]} files @param {string} name @returns {number} -1 if there is none. */
export function indexOfFile(files, name) {
  const bare = (/** @type {string} */ path) => path.replace(/^\.?\//, "");
  const named = files.filter((file) => bare(file.name) === bare(name));
  if (named.length) return files.indexOf(named.find((file) => file.text) ?? named[0]);
  return MAIN.test(bare(name)) ? files.findIndex((file) => file.field === "script" && MAIN.test(file.name)) : -1;
}
