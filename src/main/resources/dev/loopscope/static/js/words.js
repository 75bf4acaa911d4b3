/** @import {Place, Queued} from "./types.js" */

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
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** @param {Place} [place] */
export function where(place) {
  return place ? `${place.file}:${place.line}` : "";
}

/** @param {Pick<Queued, "kind" | "label">} job */
export function nameOf({ kind, label }) {
  return label && label !== kind ? `${kind} ${label}` : kind;
}

export const QUEUE_NAMES = { task: "Task", microtask: "Microtask", "next-tick": "Tick", render: "Frame" };
