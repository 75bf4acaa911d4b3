/** @import {PageState, Screens} from "../types.js" */
import { ROOT } from "../api.js";
import { fill, h } from "../dom.js";
import { build } from "./build.js";
import { targetAt } from "./selector.js";

/** @typedef {NonNullable<ReturnType<typeof targetAt>>} Target */

const SEEN = "img, svg, canvas, video, iframe, input, button, select, textarea, progress";
const MOST_MEASURED = 1000;
const MARGIN = 12;

/**
 * Draws one state of a posted page.
 *
 * The frame is sandboxed without scripts, and its policy lets it load nothing. It never gets the pointer or the focus:
 * the box around it takes clicks, and scrolls in its place.
 */
export class ScreenFrame {
  #frame = h("iframe", { sandbox: "allow-same-origin", tabindex: -1, onload: () => this.#rebuild() });
  #sheet = h("div", { class: "screen-sheet" }, h("div", { class: "screen-window" }, this.#frame));
  #box = h("div", { class: "screen-box", role: "group", tabindex: 0, onscroll: () => this.#follow() }, this.#sheet);
  #note = h("span", { class: "muted" });
  /** @type {Screens | undefined} */
  #screens;
  /** @type {PageState | undefined} */
  #state;
  /** @type {(Document | ShadowRoot)[]} */
  #trees = [];
  #scale = 1;
  /** How far right and down the page has anything to see, in its own pixels. */
  reach = { x: 0, y: 0 };
  onBuilt = () => {};
  /** @type {(target: Target) => void} */
  onPick = () => {};

  /** @param {string} title */
  constructor(title) {
    this.#frame.title = title;
    this.#box.setAttribute("aria-label", title);
    this.element = h(
      "div",
      { class: "screen" },
      h("div", { class: "row spread" }, h("h3", {}, title), this.#note),
      this.#box,
    );
    this.#box.addEventListener("click", ({ clientX, clientY }) => {
      const page = this.#frame.contentDocument;
      const { x, y } = this.#frame.getBoundingClientRect();
      const target = page && targetAt(page, this.#trees, (clientX - x) / this.#scale, (clientY - y) / this.#scale);
      if (target) this.onPick(target);
    });
  }

  get width() {
    return this.#box.clientWidth;
  }

  /** @param {Screens} screens @param {PageState | undefined} state @param {string} note */
  show(screens, state, note) {
    const isSame =
      screens === this.#screens && state?.root === this.#state?.root && state?.scrollY === this.#state?.scrollY;
    this.#screens = screens;
    this.#state = state;
    fill(this.#note, note);
    if (!this.#frame.src) this.#frame.src = new URL("embed/screen", ROOT).href;
    else if (!isSame) this.#rebuild();
  }

  /** @param {number} scale @param {number} height Of the box, in the viewer's pixels. */
  fit(scale, height) {
    const page = this.#frame.contentDocument?.documentElement;
    const below = Math.max(0, (page?.scrollHeight ?? 0) - (this.#screens?.height ?? 0));
    this.#scale = scale;
    this.#frame.style.scale = String(scale);
    this.#box.style.setProperty("--height", `${height}px`);
    this.#sheet.style.height = `${height + below * scale}px`;
    this.#box.scrollTop = (this.#state?.scrollY ?? 0) * scale;
    this.#follow();
  }

  #follow() {
    this.#frame.contentWindow?.scrollTo({ top: this.#box.scrollTop / this.#scale, behavior: "instant" });
  }

  #rebuild() {
    const page = this.#frame.contentDocument;
    // Until the frame has loaded, its document is a blank one with the policy of the page around it.
    if (!this.#screens || !page || page.URL !== this.#frame.src || page.readyState !== "complete") return;
    this.#frame.width = String(this.#screens.width);
    this.#frame.height = String(this.#screens.height);
    this.#trees = build(page, this.#screens.nodes, this.#state?.root);
    this.#measure(page, this.#screens);
    this.onBuilt();
  }

  /** @param {Document} page @param {Screens} screens */
  #measure(page, { width, height }) {
    const range = page.createRange();
    const elements = this.#trees.flatMap((tree) => [...tree.querySelectorAll("*")]);
    const boxes = elements.slice(0, MOST_MEASURED).flatMap((element) => {
      if (element.matches(SEEN)) return element.getBoundingClientRect();
      const texts = [...element.childNodes].filter(
        (node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim(),
      );
      const isPlain = getComputedStyle(element).backgroundColor === "rgba(0, 0, 0, 0)" || element.matches("html, body");
      const own = isPlain ? [] : [element.getBoundingClientRect()];
      return [...own, ...texts.map((text) => (range.selectNode(text), range.getBoundingClientRect()))];
    });
    const isLong = elements.length > MOST_MEASURED || page.documentElement.scrollHeight > height;
    this.reach = {
      x: Math.min(width, Math.max(0, ...boxes.map((box) => box.right + MARGIN))),
      y: isLong ? height : Math.min(height, Math.max(0, ...boxes.map((box) => box.bottom + MARGIN))),
    };
  }
}
