/** @import {Activity} from "../activity.js" */
/** @import {CodeView} from "../code/code-view.js" */
/** @import {Recording} from "../player/recording.js" */
/** @import {Scenario} from "../types.js" */
import { explore, isVisitor, run } from "../api.js";
import { fill, h } from "../dom.js";
import { Player } from "../player/player.js";
import { Tabs } from "../tabs.js";
import { Compare } from "../views/compare.js";
import { ordersView } from "../views/orders.js";
import { Quiz } from "../views/quiz.js";

/**
 * @typedef {object} Source The scenario being edited.
 * @property {() => Scenario} read All of its fields.
 * @property {() => Scenario} request What to post for it.
 * @property {(scenario: Scenario) => void} open
 */

const VIEWS = /** @type {const} */ (["Player", "Orders", "Compare", "Quiz"]);
/** @typedef {typeof VIEWS[number]} View */

/** The playground's four views of the scenario. Each asks the service when it is shown and out of date. */
export class Results {
  /** @type {View} */
  #view = "Player";
  /** The views that fit the scenario as it now is. @type {Set<View>} */
  #fresh = new Set();
  #edits = 0;
  #activity;
  #source;
  #code;
  #player;
  #quiz;
  #views;
  #orders = h("div");
  #note = h("span", { class: "note", role: "status" });
  #panel = h("div");
  #tabs = new Tabs("Views", this.#panel, (index) => this.#pick(VIEWS[index]));

  /** @param {Activity} activity @param {CodeView} code @param {Source} source */
  constructor(activity, code, source) {
    this.#activity = activity;
    this.#source = source;
    this.#code = code;
    this.#player = new Player(code);
    this.#quiz = new Quiz(activity, (schedule, entry) => this.#replay(schedule, "", entry));
    this.compare = new Compare(activity, source);
    this.#views = {
      Player: h("div", {}, this.#player.element),
      Orders: this.#orders,
      Compare: this.compare.element,
      Quiz: this.#quiz.element,
    };
    this.elements = [
      h("div", { class: "view-bar row spread" }, this.#tabs.element, this.#note),
      activity.element,
      this.#panel,
    ];
    this.#panel.append(...Object.values(this.#views));
    this.#tabs.setNames([...VIEWS]);
    this.show("Player");
  }

  /** The scenario has changed, so no view fits it any more. */
  markStale(note = "Edited since the last run") {
    this.#edits++;
    if (this.#player.followsCode) {
      this.#player.followsCode = false;
      this.#player.pause();
    }
    this.#fresh.clear();
    fill(this.#note, note);
  }

  /** Runs for the view that shows. A comparison has no run of its own, so it gives way to the player. */
  run() {
    if (this.#view === "Compare") this.show("Player");
    return this.refresh();
  }

  refresh() {
    if (this.#view === "Orders") {
      return this.#update("Trying every order", explore, (exploration, scenario) =>
        fill(
          this.#orders,
          ordersView(exploration, (order, name) => this.#replay(order.schedule, `Replaying ${name}`), {
            isOn: scenario.anyResponseOrder === true,
            set: (on) => this.#setAnyResponseOrder(on),
          }),
        ),
      );
    }
    if (this.#view === "Quiz") {
      return this.#update("Running", run, (result, scenario) => this.#quiz.load(scenario, this.#source.read(), result));
    }
    if (this.#view === "Player") {
      return this.#update("Running", run, (result) => this.#player.load(result, (recording) => recording.last));
    }
    fill(this.#note);
    return Promise.resolve();
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    this.#tabs.mark(VIEWS.indexOf(view));
    for (const name of VIEWS) this.#views[name].hidden = name !== view;
    this.#player.pause();
    if (view !== "Player") this.#code.point(undefined);
  }

  /** It becomes part of the scenario, since a schedule replays only with it. @param {boolean} on */
  #setAnyResponseOrder(on) {
    this.#activity.start("Trying every order", async () => {
      this.#source.open({ ...this.#source.read(), anyResponseOrder: on || undefined, schedule: undefined });
    });
  }

  /** @param {View} view */
  #pick(view) {
    this.show(view);
    if (!this.#fresh.has(view)) this.refresh();
  }

  /** @param {number[] | undefined} schedule @param {string} note @param {number} [entry] The console entry to stop at. */
  #replay(schedule, note, entry) {
    const firstStep = (/** @type {Recording} */ recording) => (entry === undefined ? 0 : recording.stepOfEntry(entry));
    this.show("Player");
    this.#update(
      "Replaying",
      (scenario, signal) => run(scenario, signal, schedule),
      (result) => {
        this.#player.load(result, firstStep);
        this.#player.focus();
        fill(this.#note, isVisitor() && schedule?.length ? "This is the usual order: others need an API key" : note);
      },
    );
  }

  /**
   * @template Answer
   * @param {string} label
   * @param {(scenario: Scenario, signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer, scenario: Scenario) => void} draw
   */
  #update(label, ask, draw) {
    const view = this.#view;
    return this.#activity.start(label, async (signal) => {
      const edits = this.#edits;
      const scenario = this.#source.request();
      const answer = await ask(scenario, signal);
      fill(this.#note);
      draw(answer, scenario);
      if (edits === this.#edits) this.#fresh.add(view);
      else this.markStale();
    });
  }
}
