/** @import {Inp, Outcome, Phases} from "../types.js" */
import { h } from "../dom.js";
import { QUEUE_NAMES, heading, ms } from "../words.js";

const TONES = {
  ...QUEUE_NAMES,
  blocking: "Blocking",
  delay: "Input delay",
  processing: "Processing",
  presentation: "Presentation delay",
  waiting: "Waiting for the loop",
  serving: "Being served",
  own: "Your function",
  span: "Library, built-in or wait",
  layout: "Style, layout or drawing",
};

const RATINGS = new Map([
  ["good", "good"],
  ["needs-improvement", "warning"],
  ["poor", "error"],
]);

/** The three phases of an interaction, in order. @param {Phases} phases */
export function phasesOf({ inputDelayMs, processingMs, presentationDelayMs }) {
  return [
    { tone: "delay", name: TONES.delay, valueMs: inputDelayMs },
    { tone: "processing", name: TONES.processing, valueMs: processingMs },
    { tone: "presentation", name: TONES.presentation, valueMs: presentationDelayMs },
  ];
}

/** @param {{name: string, valueMs: number}[]} parts */
export function inFigures(parts) {
  return parts.map(({ name, valueMs }) => `${name} ${ms(valueMs)}`).join(", ");
}

/** @param {Set<string>} tones */
export function legend(tones) {
  const used = Object.entries(TONES).filter(([tone]) => tones.has(tone));
  return h(
    "ul",
    { class: "legend", "aria-label": "Colours" },
    used.map(([tone, name]) => h("li", {}, swatch(tone), name)),
  );
}

/** @param {string} tone */
function swatch(tone) {
  const element = h("span", { class: "swatch" });
  element.style.background = `var(--${tone}-bar)`;
  return element;
}

/** A stacked bar. @param {{tone: string, name: string, valueMs: number}[]} parts @param {number} fullMs Its full width. */
export function meter(parts, fullMs) {
  const label = inFigures(parts);
  return h(
    "div",
    { class: "meter", role: "img", "aria-label": label, title: label },
    parts.map(({ tone, valueMs }) => {
      const part = swatch(tone);
      part.style.width = `${(100 * valueMs) / (fullMs || 1)}%`;
      return part;
    }),
  );
}

/** A run that is not faithful may have skipped its slow part, so its rating is never green.
 * @param {Inp} inp @param {Outcome} outcome */
export function ratingTag(inp, { faithful }) {
  const rating = inp.unfinished ? "Never painted" : heading(inp.rating);
  const tone = !faithful && inp.rating === "good" ? "warning" : RATINGS.get(inp.rating);
  return h("span", { class: `tag ${tone}` }, faithful ? rating : `${rating}, but not faithful`);
}
