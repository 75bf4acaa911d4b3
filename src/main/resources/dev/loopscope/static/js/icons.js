import { h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  back: "M10 3.5L5.5 8l4.5 4.5",
  forward: "M6 3.5L10.5 8 6 12.5",
  jobBack: "M7.5 4l-4 4 4 4M12.5 4l-4 4 4 4",
  jobForward: "M3.5 4l4 4-4 4M8.5 4l4 4-4 4",
  first: "M4 3.5v9M12 4L8 8l4 4",
  last: "M12 3.5v9M4 4l4 4-4 4",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M2.5 4v8M13.5 4v8M5.5 8h5",
  close: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  target: "M8 1.5v3M8 11.5v3M1.5 8h3M11.5 8h3M8 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8",
  theme: "M8 2a6 6 0 1 0 6 6.8A4.6 4.6 0 0 1 8 2z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

/** @param {keyof typeof PATHS} name @param {string} label @param {() => unknown} onclick @param {string} [keys] */
export function iconButton(name, label, onclick, keys) {
  const title = keys ? `${label} (${keys})` : label;
  return h("button", { type: "button", class: "square", "aria-label": label, title, onclick }, icon(name));
}
