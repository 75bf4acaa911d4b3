/** @import {Recording} from "../player/recording.js" */
/** @import {Place} from "../types.js" */
/** @import {Axis} from "./axes.js" */
/** @import {Row} from "./lanes.js" */
import { fill, h, select } from "../dom.js";
import { iconButton } from "../icons.js";
import { clamp } from "../search.js";
import { onThemeChange } from "../theme.js";
import { legend } from "../views/phases.js";
import { count, ms } from "../words.js";
import { stepAxis, timeAxis } from "./axes.js";
import { listenForGestures } from "./gestures.js";
import { barReaching, flameTone, rowsOf } from "./lanes.js";
import { GUTTER, Painter, ROW, RULER } from "./painter.js";

const HINT = "Click to go there. Drag to pan. Ctrl+wheel or pinch to zoom.";
const HIT_PIXELS = 3;
/** A run with no job as long as this is about order, and drawn to time its jobs would be slivers. */
const VISIBLE_JOB_MS = 4;
const MOST_JOBS_BY_STEP = 200;

/** The whole run at a glance, with a lane for each thread. */
export class Timeline {
  /** @type {Recording | undefined} */
  #recording;
  /** @type {Axis | undefined} */
  #axis;
  /** @type {Row[]} */
  #rows = [];
  #view = { from: 0, span: 1 };
  #at = 0;
  #frame = 0;
  #canvas = h("canvas", { role: "img", tabindex: 0, "aria-keyshortcuts": "Plus - 0 A D" });
  #painter = new Painter(this.#canvas);
  #scale = select([
    ["time", "By time"],
    ["steps", "By step"],
  ]);
  #legend = h("div");
  #detail = h("p", { class: "timeline-detail muted" }, HINT);
  #title = h("h2");
  #hasFlame;
  element = h(
    "div",
    { class: "timeline panel card" },
    h(
      "div",
      { class: "row spread" },
      this.#title,
      h(
        "div",
        { class: "row" },
        this.#scale,
        h(
          "div",
          { class: "joined" },
          iconButton("minus", "Zoom out", () => this.#zoom(0.5), "-"),
          iconButton("plus", "Zoom in", () => this.#zoom(2), "+"),
          iconButton("fit", "Show the whole run", () => this.#look(0, Infinity), "0"),
        ),
      ),
    ),
    this.#canvas,
    this.#legend,
    this.#detail,
  );

  /** @param {string} title @param {(step: number, place?: Place) => void} onPick */
  constructor(title, onPick, { hasFlame = false } = {}) {
    fill(this.#title, title);
    this.#hasFlame = this.#scale.hidden = hasFlame;
    this.#scale.setAttribute("aria-label", "Timeline scale");
    this.#scale.addEventListener("change", () => this.#layOut());
    const hover = (/** @type {number} */ x, /** @type {number} */ y) =>
      fill(this.#detail, this.#barAt(x, y)?.describe() ?? HINT);
    listenForGestures(this.#canvas, {
      pan: (pixels) => this.#look(this.#positionAt(GUTTER + pixels), this.#view.span),
      zoom: (factor, x) => this.#zoom(factor, x),
      fit: () => this.#look(0, Infinity),
      hover,
      pick: (x, y) => {
        hover(x, y);
        const bar = this.#barAt(x, y);
        if (x >= GUTTER && this.#axis) onPick(bar?.step ?? this.#axis.stepAt(this.#positionAt(x)), bar?.place);
      },
    });
    new ResizeObserver(() => this.#redraw()).observe(this.element);
    onThemeChange(() => {
      this.#painter.forgetColours();
      this.#redraw();
    });
  }

  /** @param {Recording} recording */
  load(recording) {
    const { jobs, threads, result } = recording;
    this.#recording = recording;
    const takesTime = jobs.some((job) => job.endMs - job.startMs >= VISIBLE_JOB_MS) || jobs.length > MOST_JOBS_BY_STEP;
    this.#scale.value = this.#hasFlame || (takesTime && result.outcome.status !== "starved") ? "time" : "steps";
    this.element.hidden = jobs.length === 0;
    this.#canvas.setAttribute(
      "aria-label",
      `${this.#title.textContent} of ${count(jobs.length, "job")} on ${count(threads.length, "thread")} over ${ms(result.outcome.atMs)}, ` +
        `with ${count(result.longTasks.length, "long task")} and ${count(result.interactions.length, "interaction")}.`,
    );
    this.#layOut();
    /** @type {Set<string>} */
    const tones = new Set(jobs.map((job) => job.queue));
    if (result.longTasks.length) tones.add("blocking");
    if (result.interactions.length) tones.add("delay").add("processing").add("presentation");
    if (this.#hasFlame) result.trace.flame?.forEach((bar) => tones.add(flameTone(bar)));
    if (result.requests) tones.add("waiting").add("serving");
    fill(this.#legend, legend(tones));
  }

  /** Moves the playhead, and the view if it would leave it. @param {number} at */
  point(at) {
    this.#at = at;
    const position = this.#axis?.ofStep(at) ?? 0;
    const { from, span } = this.#view;
    this.#look(position < from || position > from + span ? position - span / 2 : from, span);
  }

  /** Fills the view with a stretch of time. @param {number} startMs @param {number} durationMs */
  lookAt(startMs, durationMs) {
    this.#look(startMs - durationMs * 0.02, durationMs * 1.04);
  }

  #layOut() {
    if (!this.#recording) return;
    fill(this.#detail, HINT);
    this.#axis = (this.#scale.value === "time" ? timeAxis : stepAxis)(this.#recording);
    this.#rows = rowsOf(this.#recording, this.#axis, this.#hasFlame);
    this.#look(0, Infinity);
  }

  /** Zooms around a pixel, or else around the playhead. @param {number} factor @param {number} [x] */
  #zoom(factor, x) {
    if (!this.#axis) return;
    const { from, span } = this.#view;
    const playhead = this.#hasFlame ? from + span / 2 : this.#axis.ofStep(this.#at);
    const anchor = clamp(x === undefined ? playhead : this.#positionAt(x), from, from + span);
    const newSpan = clamp(span / factor, this.#axis.narrowest, this.#axis.length);
    this.#look(anchor - ((anchor - from) * newSpan) / span, newSpan);
  }

  /** @param {number} from @param {number} wantedSpan */
  #look(from, wantedSpan) {
    const length = this.#axis?.length ?? 1;
    const span = Math.min(wantedSpan, length);
    this.#view = { from: clamp(from, 0, length - span), span };
    this.#redraw();
  }

  /** @param {number} x */
  #positionAt(x) {
    return this.#view.from + ((x - GUTTER) / (this.#canvas.clientWidth - GUTTER)) * this.#view.span;
  }

  /** @param {number} x @param {number} y */
  #barAt(x, y) {
    const row = this.#rows[Math.floor((y - RULER) / ROW)];
    if (!row || x < GUTTER) return undefined;
    for (const slack of [0, HIT_PIXELS]) {
      const bar = row.bars[barReaching(row, this.#positionAt(x - slack))];
      if (bar && bar.from <= this.#positionAt(x + slack)) return bar;
    }
    return undefined;
  }

  #redraw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#axis)
        this.#painter.paint(
          this.#rows,
          this.#axis,
          this.#view,
          this.#hasFlame ? -Infinity : this.#axis.ofStep(this.#at),
        );
    });
  }
}
