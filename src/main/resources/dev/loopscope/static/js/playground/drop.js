/** @import {Activity} from "../activity.js" */
/** @import {SourceFile} from "../code/files.js" */
/** @import {Scenario} from "../types.js" */
/** @import {Workspace} from "../workspace/workspace.js" */
import { indexOfFile, withFiles } from "../code/files.js";
import { button, h } from "../dom.js";
import { count } from "../words.js";
import { draftOf, restOf } from "../workspace/draft.js";
import { unzip } from "./zip.js";

/** @typedef {{path: string, open: () => ReadableStream<Uint8Array<ArrayBuffer>>}} Dropped */

const SKIPPED = /(^|\/)(\.git|__MACOSX|node_modules|\.DS_Store)(\/|$)/;
const MOST_FILES = 2000;
const MOST_MEGABYTES = 20;
const FIELDS_FILE = "loopscope.json";

/** @param {File} file @returns {Dropped} */
const plain = (file, path = file.webkitRelativePath || file.name) => ({ path, open: () => file.stream() });

/** @param {FileSystemEntry} entry @param {Dropped[]} found */
async function walk(entry, found) {
  if (SKIPPED.test(entry.name) || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    found.push(plain(file, entry.fullPath.slice(1)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let some = await readSome(); some.length; some = await readSome()) {
    for (const inner of some) await walk(inner, found);
  }
}

/** @param {Uint8Array} bytes @returns {Pick<SourceFile, "field" | "text">} */
function contentOf(bytes) {
  try {
    return { field: "files", text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return { field: "binaryFiles", text: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

/** @param {Dropped[]} dropped @returns {Promise<SourceFile[]>} */
async function readAll(dropped) {
  const wanted = dropped.filter(({ path }) => !SKIPPED.test(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
  if (wanted.length > MOST_FILES)
    throw new Error(`That is more than ${count(MOST_FILES, "file")}. Drop the built app.`);
  const files = [];
  let size = 0;
  for (const { path, open } of wanted) {
    const reader = open().getReader();
    const parts = [];
    // A zip's own word on its size cannot be trusted, so the bytes are counted as they come.
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > MOST_MEGABYTES * 2 ** 20) throw new Error(`Those files hold more than ${MOST_MEGABYTES} MB.`);
      parts.push(part.value);
    }
    files.push({ name: path, ...contentOf(new Uint8Array(await new Blob(parts).arrayBuffer())) });
  }
  return files;
}

/** Where a folder with no page starts, in order of preference. */
const PROGRAMS = ["main", "index", "server", "app"].flatMap((stem) =>
  ["js", "mjs", "cjs", "ts", "jsx", "tsx"].map((ending) => `${stem}.${ending}`),
);

/** A folder, by the rules of a posted zip. @param {SourceFile[]} all @param {string} folder @returns {Scenario} */
function scenarioIn(all, folder) {
  const wrapper = all[0]?.name.match(/^[^/]+\//)?.[0] ?? "";
  const skip = all.every(({ name }) => name.startsWith(wrapper)) ? wrapper.length : 0;
  const { files = {}, binaryFiles } = withFiles(
    {},
    all.map((file) => ({ ...file, name: file.name.slice(skip) })),
  );
  const { "index.html": html, [FIELDS_FILE]: json, ...rest } = files;
  const fields = json === undefined ? {} : fieldsIn(json);
  if (!fields) throw new Error(`${FIELDS_FILE} in ${folder} is not a JSON object.`);
  const scenario = { html, binaryFiles, ...fields, files: { ...rest, ...fields.files } };
  if (scenario.html !== undefined || scenario.script !== undefined) return scenario;
  const name = scenario.scriptName ?? PROGRAMS.find((name) => name in scenario.files) ?? "main.js";
  const { [name]: script, ...others } = scenario.files;
  if (script === undefined) {
    throw new Error(
      `${folder} has no index.html or ${name} at its top. Drop the built app, or name the program's file as "scriptName" in ${FIELDS_FILE}.`,
    );
  }
  const runtime = scenario.runtime ?? ("package.json" in others && !name.endsWith("x") ? "node" : undefined);
  // The package's type applies only to a script that has a name.
  const scriptName = name === "main.js" && !runtime ? undefined : name;
  return { ...scenario, runtime, script, scriptName, files: others };
}

/** @param {string} json */
function fieldsIn(json) {
  try {
    return restOf(json);
  } catch {
    return undefined;
  }
}

/** Takes files, folders, zips and HARs, by a drop or from a chooser. A folder replaces the draft, and files add to it. */
export class Drops {
  #activity;
  #workspace;
  #onTaken;

  /** @param {Activity} activity @param {Workspace} workspace @param {() => unknown} onTaken */
  constructor(activity, workspace, onTaken) {
    this.#activity = activity;
    this.#workspace = workspace;
    this.#onTaken = onTaken;
    this.elements = [...this.#chooser("Choose files", false), ...this.#chooser("Choose a folder", true)];
    // The whole window listens, since a drop that missed would make the browser leave the page for the file.
    addEventListener("dragover", (event) => this.#hover(event, true));
    addEventListener("dragleave", (event) => this.#hover(event, false));
    addEventListener("drop", (event) => {
      if (!this.#hover(event, false) || !event.dataTransfer) return;
      const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      this.#take([...event.dataTransfer.files], entries.some((entry) => entry.isDirectory) ? entries : []);
    });
  }

  /** @param {DragEvent} event @param {boolean} isOver */
  #hover(event, isOver) {
    const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFiles) event.preventDefault();
    document.body.classList.toggle("dropping", hasFiles && isOver);
    return hasFiles;
  }

  /** @param {string} label @param {boolean} webkitdirectory */
  #chooser(label, webkitdirectory) {
    const input = h("input", { type: "file", multiple: true, webkitdirectory, hidden: true });
    input.addEventListener("change", () => {
      this.#take([...(input.files ?? [])], []);
      input.value = "";
    });
    return [button(label, () => input.click()), input];
  }

  /** @param {File[]} files @param {FileSystemEntry[]} entries Those of a drop that has a folder. */
  #take(files, entries) {
    if (!files.length && !entries.length) return;
    this.#activity.start("Reading the files", async () => {
      /** @type {Dropped[]} */
      const dropped = [];
      const isZip = (/** @type {File} */ file) => !file.webkitRelativePath && /\.zip$/i.test(file.name);
      for (const entry of entries) await walk(entry, dropped);
      for (const file of entries.length ? [] : files)
        dropped.push(...(isZip(file) ? await unzip(file) : [plain(file)]));
      const read = await readAll(dropped);
      const name = entries[0]?.name ?? (files[0].webkitRelativePath.split("/")[0] || files[0].name);
      const saved = read.length === 1 && name.endsWith(".json") ? fieldsIn(read[0].text) : undefined;
      const isFolder = entries.length > 0 || files.some((file) => isZip(file) || file.webkitRelativePath);
      const whole = isFolder ? scenarioIn(read, name) : (saved?.script ?? saved?.html) ? saved : undefined;
      if (whole) this.#workspace.change(`open ${name}`, () => draftOf(whole));
      else this.#add(read, name);
      this.#onTaken();
    });
  }

  /** @param {SourceFile[]} added @param {string} first */
  #add(added, first) {
    this.#workspace.change(`add ${added.length === 1 ? first : count(added.length, "file")}`, ({ files }) => {
      for (const file of added) {
        const known = files[indexOfFile(files, file.name)];
        if (known) Object.assign(known, /files$/i.test(known.field) ? file : { text: file.text });
        else files.push(file);
      }
    });
  }
}
