/** @import {Scenario} from "../types.js" */

/**
 * One text of a scenario, under the name that locations give it.
 * @typedef {{name: string, text: string, field: "script" | "html" | "setup" | "files", tab?: number}} SourceFile
 */

/** @param {Scenario} scenario @returns {SourceFile[]} */
export function filesOf({ script, html, setup, files, tabs }) {
  /** @type {SourceFile[]} */
  const all = [
    { name: "main.js", field: "script", text: script ?? "" },
    { name: "index.html", field: "html", text: html ?? "" },
  ];
  for (const [name, text] of Object.entries(files ?? {})) all.push({ name, field: "files", text });
  tabs?.forEach((page, tab) => {
    if (page.script) all.push({ name: `tab-${tab + 1}.js`, field: "script", tab, text: page.script });
    if (page.html) all.push({ name: `tab-${tab + 1}.html`, field: "html", tab, text: page.html });
  });
  all.push({ name: "setup.js", field: "setup", text: setup ?? "" });
  return all;
}

/** The scenario less the texts that {@link filesOf} takes. @param {Scenario} scenario @returns {Scenario} */
export function withoutFiles(scenario) {
  const blank = { script: undefined, html: undefined };
  const tabs = scenario.tabs?.map((tab) => ({ ...tab, ...blank }));
  return { ...scenario, ...blank, setup: undefined, files: undefined, tabs };
}

/** @param {Scenario} rest @param {SourceFile[]} files @returns {Scenario} */
export function withFiles(rest, files) {
  const scenario = structuredClone(rest);
  for (const { name, text, field, tab } of files) {
    if (field === "files") {
      scenario.files = { ...scenario.files, [name]: text };
    } else if (text.trim()) {
      Object.assign(tab === undefined ? scenario : (scenario.tabs?.[tab] ?? {}), { [field]: text });
    }
  }
  return scenario;
}

/**
 * A page may load a main.js from `files`, which then counts, and not the empty script of the same name.
 * @param {SourceFile[]} files @param {string} name @returns {number} -1 if there is no such file.
 */
export function indexOfFile(files, name) {
  const bare = (/** @type {string} */ path) => path.replace(/^\.?\//, "");
  const named = files.filter((file) => bare(file.name) === bare(name));
  if (named.length) return files.indexOf(named.find((file) => file.text) ?? named[0]);
  return /^main\.m?[jt]s$/.test(name) ? files.findIndex((file) => file.name === "main.js") : -1;
}
