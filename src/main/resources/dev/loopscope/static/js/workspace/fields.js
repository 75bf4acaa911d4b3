/** The fields of a scenario that have a control of their own, and how their values read as text. */

/**
 * @typedef {object} Format
 * @property {(value: any) => string} write
 * @property {(text: string, path: string) => unknown} read
 */

/** A fault in one field, which is named by its path in the scenario. */
export class FieldError extends Error {
  /** @param {string} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

const ARROW = " => ";

/** @param {string} text */
const linesIn = (text) => text.split("\n").filter((line) => line.trim());

/** @type {Record<"text" | "number" | "words" | "lines" | "pairs", Format>} */
const FORMATS = {
  text: { write: String, read: (text) => text },
  number: { write: String, read: Number },
  words: { write: (words) => [words].flat().join(", "), read: (text) => text.match(/[^\s,]+/g) },
  lines: { write: (lines) => [lines].flat().join("\n"), read: linesIn },
  pairs: {
    write: (pairs) =>
      Object.entries(pairs)
        .map((pair) => pair.join(ARROW))
        .join("\n"),
    read: (text, path) =>
      Object.fromEntries(
        linesIn(text).map((line) => {
          const pair = /^(.+?)=>(.*)$/.exec(line);
          if (!pair) throw new FieldError(path, `${path} needs lines such as #status${ARROW}Saved.`);
          return [pair[1].trim(), pair[2].trim()];
        }),
      ),
  },
};

/** By path. @type {Record<string, {label: string, format: Format}>} */
export const FIELDS = {
  runtime: { label: "Runtime", format: FORMATS.text },
  language: { label: "Language", format: FORMATS.text },
  "device.preset": { label: "Device", format: FORMATS.text },
  "device.cpuSlowdown": { label: "CPU slowdown", format: FORMATS.number },
  "device.refreshHz": { label: "Screen (Hz)", format: FORMATS.number },
  seed: { label: "Seed", format: FORMATS.number },
  title: { label: "Title", format: FORMATS.text },
  question: { label: "Question", format: FORMATS.text },
  "budget.inpMs": { label: "INP (ms)", format: FORMATS.number },
  "budget.longestTaskMs": { label: "Longest task (ms)", format: FORMATS.number },
  "budget.finishMs": { label: "Finish by (ms)", format: FORMATS.number },
  "budget.requestMs": { label: "Slowest request (ms)", format: FORMATS.number },
  "budget.workMs": { label: "Least work (ms)", format: FORMATS.number },
  "budget.forbid": { label: "Forbidden findings", format: FORMATS.words },
  "budget.exactConsole": { label: "All that it must print", format: FORMATS.lines },
  "budget.page": { label: "What the page must say at the end", format: FORMATS.pairs },
};

/** Takes the value at a path out of an object, with each object on the way that this empties.
 * @param {any} object @param {string} path @returns {unknown} */
export function takeOut(object, path) {
  const [name, ...rest] = path.split(".");
  const held = object?.[name];
  // An empty list has no text to stand for it, and may still mean something.
  if (held === undefined || held === null || held.length === 0) return undefined;
  const value = rest.length ? takeOut(held, rest.join(".")) : held;
  if (!rest.length || Object.keys(held).length === 0) delete object[name];
  return value;
}

/** @param {any} object @param {string} path @param {unknown} value */
export function putIn(object, path, value) {
  const [name, ...rest] = path.split(".");
  if (rest.length) putIn((object[name] = { ...object[name] }), rest.join("."), value);
  else object[name] = value;
}

/** Says a message that starts with a field's path in the words of the form. @param {FieldError} error */
export function inFormWords({ field, message }) {
  if (message.startsWith("script or html")) return "There is nothing to run. Write a script or a page first.";
  const [, index, name] = /^inputs\[(\d+)\]\.(\w+)$/.exec(field) ?? [];
  const label = index
    ? `Input ${Number(index) + 1}: "${INPUT_LABELS[name] ?? name}"`
    : FIELDS[field.replace(/\[.*/, "")] && `"${FIELDS[field.replace(/\[.*/, "")].label}"`;
  if (label) return message.replace(field, label);
  if (field === "html" || field === "inputs") {
    return message.replace(field, field === "html" ? "index.html" : "A click or a key").replace("runtime", "Runtime");
  }
  return message.startsWith(field) ? `In "More fields": ${message}` : message;
}

/** @type {Record<string, string>} */
export const INPUT_LABELS = {
  type: "Action",
  atMs: "At (ms)",
  target: "Target",
  to: "To",
  text: "Text",
  key: "Key",
  deltaY: "Pixels",
  tag: "Tag",
  method: "Method",
  path: "Path",
  count: "Count",
  intervalMs: "Every (ms)",
};
