import { fill, h } from "./dom.js";

/** A row of tabs over one panel, which the arrow keys move through. */
export class Tabs {
  /** @param {string} label @param {HTMLElement} panel @param {(index: number) => void} onPick */
  constructor(label, panel, onPick) {
    this.element = h("div", { class: "tabs", role: "tablist", "aria-label": label });
    this.panel = panel;
    this.onPick = onPick;
    /** @type {HTMLElement[]} */
    this.tabs = [];
    panel.setAttribute("role", "tabpanel");
    this.element.addEventListener("keydown", (event) => this.#move(event));
  }

  /** @param {string[]} names */
  setNames(names) {
    this.tabs = names.map((name, i) =>
      h("button", { type: "button", role: "tab", onclick: () => this.onPick(i) }, name),
    );
    fill(this.element, this.tabs);
  }

  /** @param {number} index */
  mark(index) {
    this.tabs.forEach((tab, i) => {
      tab.setAttribute("aria-selected", String(i === index));
      tab.tabIndex = i === index ? 0 : -1;
    });
    const tab = this.tabs[index];
    const overflow = tab.getBoundingClientRect().right - this.element.getBoundingClientRect().right;
    const underflow = tab.getBoundingClientRect().left - this.element.getBoundingClientRect().left;
    this.element.scrollLeft += Math.min(underflow, Math.max(0, overflow));
    this.panel.setAttribute("aria-label", tab.textContent ?? "");
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const now = this.tabs.findIndex((tab) => tab === event.target);
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const tab = this.tabs.at(next % this.tabs.length);
    tab?.focus();
    tab?.click();
  }
}
