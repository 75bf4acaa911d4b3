/** @import {CodeView} from "../code/code-view.js" */
/** @import {Mismatch, Place, Result} from "../types.js" */
/** @import {Line} from "./recording.js" */
import { button, fill, h, select } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { ScreensPanel } from "../screen/panel.js";
import { clamp } from "../search.js";
import { Timeline } from "../timeline/timeline.js";
import { problemsOf, report, summary } from "../views/report.js";
import { ms, number, where } from "../words.js";
import { withMotion } from "./motion.js";
import { Narration } from "./narration.js";
import { Panels } from "./panels.js";
import { Recording } from "./recording.js";

const STEP_MS = 700;
const SPEEDS = ["0.5", "1", "2", "4", "16"];

/** Steps through a result, forwards and backwards. */
export class Player {
  /** @type {Recording | undefined} */
  recording;
  screens = new ScreensPanel();
  #isOpen = false;
  /** True once the code has been edited, when the result's lines no longer fit it. */
  #isStale = false;
  /** The console line that the reader was sent to, until they move on. @type {Line | undefined} */
  #sentTo;
  /** A few lines of the code, for screens that have no room for the editor beside the panels. */
  #excerpt = h("div", { class: "excerpt", "aria-hidden": "true" });
  #at = 0;
  #timer = 0;
  #code;
  #play = button("", () => this.#toggle(), "primary play");
  #speed = select(
    SPEEDS.map((speed) => [speed, `${speed}×`]),
    "1",
  );
  /** @type {HTMLInputElement} */
  #scrubber = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Step",
    oninput: () => this.seek(this.#scrubber.valueAsNumber),
  });
  #clock = h("span", { class: "clock" });
  #narration = new Narration();
  #panels = new Panels();
  #timeline = new Timeline("Timeline", (step) => this.seek(step));
  #summary = h("div", { class: "summary" });
  #report = h("div", { class: "report stack" });
  element = h(
    "div",
    { class: "player stack", hidden: true },
    this.#summary,
    this.#transport(),
    this.#narration.element,
    this.#panels.element,
    this.screens.element,
    this.#timeline.element,
    this.#report,
  );

  /** @param {CodeView} code */
  constructor(code) {
    this.#code = code;
    this.#speed.setAttribute("aria-label", "Speed");
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Result} result @param {"first" | "last" | Mismatch} start */
  load(result, start) {
    const recording = (this.recording = new Recording(result));
    const problems = problemsOf(result);
    this.#isOpen = true;
    this.#isStale = false;
    this.element.hidden = false;
    this.#scrubber.max = String(recording.last);
    this.#code.mark(problems);
    this.#timeline.load(recording);
    fill(
      this.#summary,
      summary(recording, () => this.#report.scrollIntoView()),
    );
    fill(
      this.#report,
      report(recording, { reveal: (place) => this.#code.reveal(place), seek: (step) => this.#jump(step) }),
    );
    const line = typeof start === "object" ? recording.lineOf(start) : undefined;
    this.seek(line?.step ?? (start === "first" ? 0 : Infinity), line);
    const unparsed = problems.find((problem) => problem.code)?.location;
    if (unparsed) this.#code.scrollTo(unparsed);
  }

  /** The code shows the run's line and findings only while the player is open. @param {boolean} isOpen @param {boolean} isStale */
  follow(isOpen, isStale) {
    if (isOpen === this.#isOpen && isStale === this.#isStale) return;
    const opens = isOpen && !this.#isOpen;
    this.#isOpen = isOpen;
    this.#isStale = isStale;
    if (!isOpen) this.#code.mark([]);
    else if (opens && !isStale && this.recording) this.#code.mark(problemsOf(this.recording.result));
    this.pause();
  }

  /** Stops, and goes to a step. @param {number} step @param {Line} [line] One that has just been printed there. */
  seek(step, line) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#sentTo = line;
    this.#show(step);
  }

  pause() {
    this.seek(this.#at, this.#sentTo);
  }

  focus() {
    this.#scrubber.focus();
  }

  /** @param {number} step */
  #jump(step) {
    this.seek(step);
    this.#narration.element.scrollIntoView({ block: "center" });
  }

  #transport() {
    return h(
      "div",
      { class: "transport row", role: "group", "aria-label": "Playback" },
      this.#play,
      h(
        "div",
        { class: "joined" },
        iconButton("first", "First step", () => this.seek(0)),
        iconButton("jobBack", "Previous job", () => this.#seekJob(-1), "Shift+←"),
        iconButton("back", "Previous step", () => this.seek(this.#at - 1), "←"),
        iconButton("forward", "Next step", () => this.seek(this.#at + 1), "→"),
        iconButton("jobForward", "Next job", () => this.#seekJob(1), "Shift+→"),
        iconButton("last", "Last step", () => this.seek(Infinity)),
      ),
      h("div", { class: "scrub row" }, this.#scrubber, this.#clock, this.#speed),
      this.#excerpt,
    );
  }

  /** @param {1 | -1} direction */
  #seekJob(direction) {
    this.seek(this.recording?.jobStep(this.#at, direction) ?? 0);
  }

  #toggle() {
    if (this.#timer) this.pause();
    else this.#playFrom(this.#at === this.recording?.last ? 0 : this.#at + 1);
  }

  /** @param {number} step */
  #playFrom(step) {
    this.#sentTo = undefined;
    const goesOn = step < (this.recording?.last ?? 0);
    this.#timer = goesOn ? setTimeout(() => this.#playFrom(step + 1), STEP_MS / Number(this.#speed.value)) : 0;
    this.#show(step);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const { recording } = this;
    if (!recording) return;
    const at = clamp(wanted, 0, recording.last);
    const { atMs, location } = recording.steps[at];
    const drawPanels = () => this.#panels.draw(recording, at);
    const place = this.#isOpen && !this.#isStale ? (this.#sentTo?.location ?? location) : undefined;
    this.#narration.draw(recording, at, place ? this.#code.lineAt(place) : "", !this.#timer, this.#sentTo);
    if (Math.abs(at - this.#at) === 1) withMotion(this.#panels.element, drawPanels);
    else drawPanels();
    this.#at = at;
    this.#code.point(place, recording.jobAt(at)?.queue);
    this.#drawExcerpt(place, recording.jobAt(at)?.queue);
    this.screens.draw(recording, at);
    this.#timeline.point(at);
    this.#scrubber.value = String(at);
    this.#scrubber.setAttribute("aria-valuetext", `${at + 1} of ${recording.last + 1}, at ${ms(atMs)}`);
    fill(this.#clock, h("b", {}, ms(atMs)), h("small", {}, `step ${number(at + 1)} of ${number(recording.last + 1)}`));
    const label = this.#timer ? "Pause" : at === recording.last ? "Replay" : "Play";
    // Replacing what is under the pointer between press and release would lose the click.
    if (this.#play.textContent !== label) fill(this.#play, icon(this.#timer ? "pause" : "play"), label);
  }

  /** @param {Place | undefined} place @param {string} [queue] */
  #drawExcerpt(place, queue = "task") {
    this.#excerpt.title = where(place);
    if (!place) return fill(this.#excerpt, h("p", { class: "empty" }, this.#isStale ? "Edited" : "No code is running"));
    const lines = [0, 1, 2].map((i) => Math.max(1, place.line - 1) + i);
    fill(
      this.#excerpt,
      lines.map((line) =>
        h(
          "p",
          { class: line === place.line && `here q-${queue}` },
          h("small", {}, String(line)),
          this.#code.lineAt({ ...place, line }),
        ),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const isTaken = target !== this.#scrubber && target.closest("input, textarea, select, dialog, .CodeMirror, .table");
    if (isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.element.offsetParent) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      const direction = event.key === "ArrowLeft" ? -1 : 1;
      if (event.shiftKey) this.#seekJob(direction);
      else this.seek(this.#at + direction);
    } else if (event.key === " " && (target === document.body || target === this.#scrubber)) {
      this.#toggle();
    } else {
      return;
    }
    event.preventDefault();
  }
}
