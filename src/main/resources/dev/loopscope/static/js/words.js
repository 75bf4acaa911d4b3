/** @import {Input, Place, Queued} from "./types.js" */

const FORMATS = [0, 1, 2, 3].map((digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }));

/** @param {number} value */
export function number(value, digits = 0) {
  return FORMATS[digits].format(value);
}

/** A time, with fewer decimals the longer it is. @param {number} value */
export function ms(value) {
  return `${number(value, value < 1 ? 3 : value < 100 ? 1 : 0)} ms`;
}

/** @param {number} amount @param {string} noun */
export function count(amount, noun) {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "until-reached" becomes "Until reached". @param {string} name */
export function heading(name) {
  return (
    name.charAt(0).toUpperCase() +
    name
      .slice(1)
      .replaceAll("-", " ")
      .replace(/\bapi\b/, "API")
  );
}

/** The address of a blob or a data URL is too long to read. @param {string} file */
export function fileName(file) {
  return /^(blob|data):/.test(file) ? `${file.slice(0, 4)} …${file.slice(-4)}` : file;
}

/** @param {Place} [place] */
export function where(place) {
  return place ? `${fileName(place.file)}:${place.line}` : "";
}

/** @param {Pick<Queued, "kind" | "label" | "sender">} job */
export function nameOf({ kind, label, sender }) {
  if (sender) return `${kind} from ${sender}`;
  return label && label !== kind ? `${kind} ${fileName(label)}` : kind;
}

/** What the user or a client does, and when. @param {Input} input */
export function describeInput({ type, atMs, target, text, key, method, path, tab }) {
  const typed = text ?? key;
  return [
    type === "request" ? `request ${method ?? "GET"} ${path ?? "/"}` : type,
    typed && `"${typed}"`,
    target && `on ${target}`,
    tab && `in tab-${tab}`,
    atMs !== undefined && `at ${ms(atMs)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const QUEUE_NAMES = { task: "Task", microtask: "Microtask", "next-tick": "Tick", render: "Frame" };
