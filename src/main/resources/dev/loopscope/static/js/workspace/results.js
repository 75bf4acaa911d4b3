/** @import {Activity} from "../activity.js" */
/** @import {Version, Workspace} from "./workspace.js" */
import { fill, h } from "../dom.js";
import { Tabs } from "../tabs.js";

/**
 * One way to look at the work.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {string} busy What to say while it loads.
 * @property {(version: Version, signal: AbortSignal) => Promise<void>} load
 * @property {Version} [shows] What it was last loaded from. Without the property, it does not depend on the work.
 * @property {(state: {isOpen: boolean, isStale: boolean}) => void} [follow]
 */

/** The views, under their tabs. Each asks the service when it is opened and stale. */
export class Results {
  /** The name of the view that is open. */
  name = "Player";
  onOpen = () => {};
  /** @type {string[]} */
  #offered = [];
  #activity;
  #workspace;
  #views;
  #note = h("span", { class: "note", role: "status" });
  #panel = h("div");
  #tabs = new Tabs("Views", this.#panel, (index) => this.pick(this.#offered[index]));

  /** @param {Activity} activity @param {Workspace} workspace @param {Record<string, View>} views */
  constructor(activity, workspace, views) {
    this.#activity = activity;
    this.#workspace = workspace;
    this.#views = views;
    this.bar = h("div", { class: "view-bar row spread" }, this.#tabs.element, this.#note);
    this.elements = [this.bar, activity.element, this.#panel];
    this.#panel.append(...Object.values(views).map((view) => view.element));
    workspace.addEventListener("change", () => this.#draw());
    activity.addEventListener("end", () => this.#draw());
    this.offer(["Player"]);
  }

  /** Gives these views a tab. @param {string[]} names */
  offer(names) {
    if (names.join() === this.#offered.join()) return;
    this.#offered = names;
    this.#tabs.setNames(names);
    this.open(names.includes(this.name) ? this.name : names[0]);
  }

  /** Opens a view as it is. @param {string} name */
  open(name) {
    this.name = name;
    this.#tabs.mark(this.#offered.indexOf(name));
    this.#draw();
    this.onOpen();
  }

  /** Opens a view, and brings it up to date. @param {string} name */
  async pick(name) {
    this.open(name);
    if (!this.#workspace.current.equals(this.#views[name].shows)) await this.refresh();
  }

  refresh() {
    const view = this.#views[this.name];
    return this.#activity.start(view.busy, (signal) => view.load(this.#workspace.current, signal));
  }

  #draw() {
    const { current } = this.#workspace;
    // Views that close go first, since they take their marks off the code.
    const views = Object.entries(this.#views).sort(([a], [b]) => Number(a === this.name) - Number(b === this.name));
    for (const [name, view] of views) {
      const dependsOnWork = "shows" in view;
      const isOpen = name === this.name && (!dependsOnWork || view.shows?.id === current.id);
      const isStale = dependsOnWork && !current.equals(view.shows);
      view.element.hidden = !isOpen;
      view.follow?.({ isOpen, isStale });
      if (name === this.name) fill(this.#note, isStale && (isOpen ? "Edited since the last run" : "Not run yet"));
    }
  }
}
