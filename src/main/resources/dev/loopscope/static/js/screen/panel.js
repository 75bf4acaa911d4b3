/** @import {Recording} from "../player/recording.js" */
/** @import {PageState} from "../types.js" */
/** @import {Target} from "./frame.js" */
import { fill, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { ms } from "../words.js";
import { ScreenFrame } from "./frame.js";

const MOST_PAINTS = 8;
const LEAST_HEIGHT = 56;
const MOST_HEIGHT = 420;
const NOT_DRAWN = "Drawn without linked images, fonts, canvases, iframes, focus or motion.";

/** @param {PageState | undefined} state @param {string} usual @param {string} none */
function noteOn(state, usual, none) {
  if (!state) return none;
  if (state.root === undefined) return "not kept: the run changed it too often";
  return state.cut ? `${usual}; too large to draw whole` : usual;
}

/** What the user sees, beside what the DOM holds. */
export class ScreensPanel {
  #shown = new ScreenFrame("The user sees");
  #held = new ScreenFrame("The DOM holds");
  #frames = [this.#shown, this.#held];
  #title = h("h2");
  #hint = h("span", { class: "muted", role: "status" });
  #paints = h("div", { class: "row paints" });
  #pictures = h("div", { class: "screens" }, this.#shown.element, this.#held.element);
  #enlarge = iconButton("fit", "Enlarge the pictures", () => this.#toggleSize());
  element = h(
    "div",
    { class: "panel card panel-screen", hidden: true },
    h("div", { class: "row spread" }, this.#title, h("div", { class: "row" }, this.#hint, this.#enlarge)),
    this.#pictures,
    h(
      "details",
      {},
      h("summary", { class: "more" }, "What the last paints changed"),
      this.#paints,
      h("p", { class: "more" }, NOT_DRAWN),
    ),
  );
  /** @type {Recording | undefined} */
  #recording;
  #thread = "main";
  /** The furthest that any state has reached, so that the picture does not jump from step to step. */
  #reach = { x: 1, y: 1 };

  constructor() {
    for (const frame of this.#frames) frame.onBuilt = () => this.#fit(frame.reach);
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.#fit(this.#reach));
      width = contentRect.width;
    }).observe(this.#pictures);
  }

  /** @param {string} hint @param {(target: Target) => void} onPick */
  offerPicking(hint, onPick) {
    fill(this.#hint, hint);
    this.element.classList.add("picks");
    // An input goes to the first tab unless it names another.
    for (const frame of this.#frames) frame.onPick = (target) => this.#thread === "main" && onPick(target);
  }

  /** @param {Recording} recording @param {number} at */
  draw(recording, at) {
    const { screens } = recording.result.trace;
    const { pages } = recording;
    if (recording !== this.#recording) this.#reach = { x: 1, y: 1 };
    this.#recording = recording;
    this.element.hidden = !screens || pages.threads.length === 0;
    if (!screens || this.element.hidden) return;
    this.#thread = pages.threads.find((thread) => thread === recording.jobAt(at)?.thread) ?? pages.threads[0];
    const shown = pages.stateAt(at, this.#thread, true);
    const held = pages.stateAt(at, this.#thread, false);
    const isAhead = held?.root !== undefined && held.root !== shown?.root && (!shown || shown.root !== undefined);
    fill(this.#title, this.#thread === "main" ? "The page" : `The page of ${this.#thread}`);
    this.#hint.hidden = this.#thread !== "main";
    this.#shown.show(screens, shown, noteOn(shown, `painted at ${ms(shown?.atMs ?? 0)}`, "nothing painted yet"));
    this.#held.show(screens, held, noteOn(held, isAhead ? "not painted yet" : "the same", "nothing yet"));
    this.#held.element.classList.toggle("ahead", isAhead);
    const paints = recording.screenAt(at).slice(0, MOST_PAINTS);
    fill(
      this.#paints,
      paints.map(({ target, property, value, frame }) =>
        h(
          "p",
          { class: frame === paints[0].frame ? "paint latest" : "paint" },
          h("small", {}, `${frame.thread === "main" ? "" : frame.thread} ${target} ${property} `),
          value || "(empty)",
        ),
      ),
    );
  }

  #toggleSize() {
    this.#enlarge.ariaPressed = String(this.#pictures.classList.toggle("large"));
    this.#fit(this.#reach);
  }

  /** A small page shows at its own size, without the empty part of its window. @param {{x: number, y: number}} reach */
  #fit(reach) {
    const { x, y } = (this.#reach = { x: Math.max(reach.x, this.#reach.x), y: Math.max(reach.y, this.#reach.y) });
    const isLarge = this.#pictures.classList.contains("large");
    const scale = Math.min(1, (this.#shown.width || 1) / x, isLarge ? 1 : MOST_HEIGHT / y);
    this.#enlarge.hidden = scale === 1 && !isLarge;
    for (const frame of this.#frames) frame.fit(scale, Math.max(LEAST_HEIGHT, Math.ceil(y * scale)));
  }
}
