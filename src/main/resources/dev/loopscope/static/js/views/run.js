/** @import {Activity} from "../activity.js" */
/** @import {CodeView} from "../code/code-view.js" */
/** @import {Mismatch} from "../types.js" */
/** @import {Version} from "../workspace/workspace.js" */
import { run, runAs } from "../api.js";
import { otherSources } from "../code/other-sources.js";
import { button, fill, h } from "../dom.js";
import { Player } from "../player/player.js";

/**
 * @typedef {{name: string, schedule: number[]}} NamedOrder
 * @typedef {(order?: NamedOrder, mistake?: Mismatch | null) => void} Replay Plays the current version.
 */

const DOWNLOADS = [
  { label: "Picture (SVG)", format: "svg", ending: ".svg" },
  { label: "Trace for DevTools", format: "chrome-trace", ending: ".trace.json" },
  { label: "Report", format: "text", ending: ".txt" },
];

/** @param {Blob} blob @param {Version} version @param {string} ending */
function offerFile(blob, version, ending) {
  const words = version
    .scenario()
    .title?.toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? ["loopscope"];
  const href = URL.createObjectURL(blob);
  h("a", { href, download: words.join("-").slice(0, 60) + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A run in the player, in the usual order or in one that was chosen, and its downloads. */
export class RunView {
  busy = "Running";
  /** @type {Version | undefined} */
  shows = undefined;
  hasSyntaxError = false;
  /** A schedule holds for one version only. @type {{version: Version, order?: NamedOrder} | undefined} */
  #chosen;
  /** @type {"first" | "last" | undefined} */
  #start;
  #activity;
  #code;
  #player;
  #order = h("p", { class: "notice info order-note", role: "status" });

  /** @param {Activity} activity @param {CodeView} code */
  constructor(activity, code) {
    this.#activity = activity;
    this.#code = code;
    this.#player = new Player(code);
    this.screens = this.#player.screens;
    const downloads = h(
      "div",
      { class: "row downloads", role: "group", "aria-label": "Download" },
      h("span", { class: "muted" }, "Download"),
      DOWNLOADS.map(({ label, format, ending }) => button(label, () => this.#download(format, ending))),
    );
    this.element = h("div", { class: "stack" }, this.#order, this.#player.element, downloads);
  }

  /** The order that a version plays in, unless it is the usual one. @param {Version} version @returns {NamedOrder | undefined} */
  orderOf(version) {
    const saved = version.isEdited ? undefined : version.original.schedule;
    const order = version.equals(this.#chosen?.version)
      ? this.#chosen?.order
      : saved && { name: "the shared order", schedule: saved };
    return order?.schedule.length ? order : undefined;
  }

  /** Where the next run opens. @param {"first" | "last"} start */
  startAt(start) {
    this.#start = start;
  }

  /** @param {Version} version @param {AbortSignal} signal @param {Mismatch | null} [mistake] */
  async load(version, signal, mistake) {
    const scenario = version.scenario();
    const order = this.orderOf(version);
    const result = await run(
      { ...this.#request(version), trace: scenario.trace ?? "statements", screens: true },
      signal,
    );
    // The last step would give away the answer to a question that is still open.
    const start = this.#start ?? (scenario.question && !version.isEdited ? "first" : "last");
    this.#start = undefined;
    this.shows = version;
    this.hasSyntaxError = result.outcome.status === "syntax-error";
    this.element.hidden = false;
    fill(
      this.#order,
      order && [`This is ${order.name}. `, button("Play the usual order", () => this.replay(version), "link")],
      typeof scenario.traceFrom === "number" &&
        ` The steps start at interaction ${scenario.traceFrom + 1}, as "traceFrom" says.`,
    );
    this.#code.setOtherSources(otherSources(scenario, result));
    this.#player.load(result, mistake ?? start);
  }

  /** @param {Version} version @param {NamedOrder} [order] @param {Mismatch | null} [mistake] */
  replay(version, order, mistake) {
    this.#activity.start("Replaying", async (signal) => {
      const before = this.#chosen;
      this.#chosen = { version, order };
      this.startAt("first");
      await this.load(version, signal, mistake).catch((error) => {
        this.#chosen = before;
        throw error;
      });
      this.#player.focus();
    });
  }

  /** @param {{isOpen: boolean, isStale: boolean}} state */
  follow({ isOpen, isStale }) {
    this.#order.inert = isStale;
    this.#player.follow(isOpen, isStale);
  }

  /** @param {Version} version */
  #request(version) {
    const order = this.orderOf(version);
    return { ...version.request(), ...(order && { schedule: order.schedule }) };
  }

  /** What is downloaded is the run on screen, whatever has been edited since. @param {string} format @param {string} ending */
  #download(format, ending) {
    const version = this.shows;
    if (!version) return;
    this.#activity.start("Preparing the file", async (signal) => {
      offerFile(await runAs(this.#request(version), format, signal), version, ending);
    });
  }
}
