/** @import {Child} from "../dom.js" */
/** @import {Queued} from "../types.js" */
/** @import {Line, Recording, Wait} from "./recording.js" */
import { button, fill, h } from "../dom.js";
import { count, ms, nameOf, number, where } from "../words.js";
import { standsFor } from "./motion.js";

const PRIORITIES = ["input", "render", "user-blocking", "user-visible", "background", "idle"];
const MOST_CHIPS = 4;
const MORE_CHIPS = 100;
const MOST_LINES = 200;

class Panel {
  #note = h("span", { class: "muted" });
  /** How many more items than usual the reader has asked to see. */
  extra = 0;
  onMore = () => {};

  /** @param {string} name @param {string} title @param {string} whenEmpty */
  constructor(name, title, whenEmpty, scrolls = false) {
    this.whenEmpty = whenEmpty;
    this.title = h("h2", {}, title);
    this.body = h("div", { class: "panel-body", role: "group", "aria-label": title, tabindex: scrolls ? 0 : -1 });
    this.element = h(
      "div",
      { class: `panel card panel-${name}` },
      h("div", { class: "row spread" }, this.title, this.#note),
      this.body,
    );
  }

  /** @param {string} label @param {number} amount */
  moreButton(label, amount) {
    const showMore = () => {
      this.extra += amount;
      this.onMore();
      this.body.focus({ preventScroll: true });
    };
    return button(label, showMore, "link more");
  }

  /** @template T @param {T[]} items @param {(item: T, index: number) => HTMLElement} draw */
  chips(items, draw, usual = MOST_CHIPS) {
    const most = usual + this.extra;
    const shown = items.length > most ? most - 1 : most;
    const more =
      items.length > most && h("li", {}, this.moreButton(`and ${number(items.length - shown)} more`, MORE_CHIPS));
    return items.length > 0 && h("ol", { class: "chips" }, items.slice(0, shown).map(draw), more);
  }

  /** @param {Wait[]} waits @param {number} [usual] */
  queue(waits, usual) {
    return this.chips(waits, (wait) => jobChip(wait.job), usual);
  }

  /** @param {[string, Wait[]][]} lanes */
  namedQueues(lanes) {
    const used = lanes.filter(([, waits]) => waits.length);
    return used.flatMap(([name, waits]) => [h("h3", {}, name), this.queue(waits, used.length > 1 ? 2 : MOST_CHIPS)]);
  }

  /** @param {Child[]} items @param {string | number} [note] */
  show(items, note) {
    fill(this.body, items.some(Boolean) ? items : h("p", { class: "empty" }, this.whenEmpty));
    fill(this.#note, typeof note === "number" ? note > 0 && number(note) : note);
  }
}

/** @param {object} subject @param {string} className @param {string} name @param {string} detail */
function chip(subject, className, name, detail) {
  const element = h(
    "li",
    { class: `chip ${className}`, title: `${name} ${detail}` },
    h("span", {}, name),
    " ",
    h("small", {}, detail),
  );
  return standsFor(element, subject);
}

/** @param {Queued} job */
function jobChip(job, className = "", detail = where(job.location).replace(/^main\.m?js:/, "line ")) {
  return chip(job, `q-${job.queue} ${className}`, nameOf(job), detail);
}

/** @param {Line} line @param {boolean} isNew */
function consoleLine({ level, text, thread, atMs }, isNew) {
  return h(
    "li",
    {
      class: `level-${level}${isNew ? " fresh" : ""}`,
      title: `At ${ms(atMs)}`,
      "data-thread": thread !== "main" && thread,
    },
    text,
  );
}

/** The state of the loop at one step. */
export class Panels {
  #stack = new Panel("stack", "Call stack", "Empty");
  #microtasks = new Panel("microtasks", "Microtask queue", "Empty");
  #tasks = new Panel("tasks", "Task queues", "Empty");
  #variables = new Panel("variables", "Variables", "None in scope", true);
  #console = new Panel("console", "Console", "Nothing printed yet", true);
  #later = new Panel("later", "Timers and events", "None to come");
  #all = [this.#stack, this.#microtasks, this.#tasks, this.#variables, this.#console, this.#later];
  element = h(
    "div",
    { class: "panels" },
    this.#all.map((panel) => panel.element),
  );
  /** @type {Recording | undefined} */
  #recording;

  /** @param {Recording} recording @param {number} at */
  draw(recording, at) {
    for (const panel of this.#all) {
      if (recording !== this.#recording) panel.extra = 0;
      panel.onMore = () => this.draw(recording, at);
    }
    this.#recording = recording;
    this.#drawStack(recording, at);
    this.#drawQueues(recording, at);
    this.#variables.show(
      recording
        .variablesAt(at)
        .map(({ name, value, scope }) =>
          h("p", { class: "variable", title: scope }, h("b", {}, name), " ", h("span", {}, value)),
        ),
    );
    this.#drawConsole(recording, at);
  }

  /** @param {Recording} recording @param {number} at */
  #drawStack(recording, at) {
    const stack = recording.stackAt(at);
    const job = recording.jobAt(at);
    const frames = this.#stack.chips(stack, (frame, depth) => {
      const place = depth ? stack[depth - 1].calledFrom : recording.steps[at].location;
      return chip(frame, "frame", frame.name, place ? `line ${place.line}` : "");
    });
    this.#stack.show([frames, job && h("ol", { class: "chips" }, jobChip(job, "running", "running"))], stack.length);
  }

  /** @param {Recording} recording @param {number} at */
  #drawQueues(recording, at) {
    const { atMs } = recording.steps[at];
    const thread = recording.jobAt(at)?.thread ?? "main";
    const { ready, later } = recording.waitingAt(at);
    const own = ready.filter((wait) => wait.job.thread === thread);
    const ticks = own.filter((wait) => wait.job.queue === "next-tick");
    const microtasks = own.filter((wait) => wait.job.queue === "microtask");
    const tasks = own.filter((wait) => wait.job.queue === "task" || wait.job.queue === "render");
    const isNode = recording.result.runtime === "node";

    fill(this.#microtasks.title, isNode ? "Ticks, microtasks" : "Microtask queue");
    this.#microtasks.show(
      isNode
        ? this.#microtasks.namedQueues([
            ["nextTick queue", ticks],
            ["Promise jobs", microtasks],
          ])
        : [this.#microtasks.queue(microtasks)],
      ticks.length + microtasks.length,
    );
    const byPriority = PRIORITIES.map(
      (name) =>
        /** @type {[string, Wait[]]} */ ([
          name,
          tasks.filter((wait) => (wait.job.priority ?? "user-visible") === name),
        ]),
    );
    const elsewhere = ready.length - own.length;
    this.#tasks.show(
      [
        ...(isNode ? [this.#tasks.queue(tasks)] : this.#tasks.namedQueues(byPriority)),
        elsewhere > 0 && h("p", { class: "more" }, `${count(elsewhere, "job")} on other threads`),
      ],
      tasks.length,
    );
    this.#later.show(
      [this.#later.chips(later, (wait) => jobChip(wait.job, "pending", `in ${ms(wait.readyMs - atMs)}`))],
      later.length,
    );
  }

  /** @param {Recording} recording @param {number} at */
  #drawConsole(recording, at) {
    const printed = recording.printedAt(at);
    const first = Math.max(0, printed - (at === recording.last ? 10 : 1) * MOST_LINES - this.#console.extra);
    const lines = recording.lines.slice(first, printed).map((line) => consoleLine(line, line.step === at));
    const { consoleOmitted } = recording.result;
    this.#console.show(
      [
        first > 0 && this.#console.moreButton(count(first, "earlier line"), 10 * MOST_LINES),
        printed > 0 && h("ol", { class: "lines" }, lines),
      ],
      consoleOmitted ? `${number(consoleOmitted)} left out` : printed,
    );
    this.#console.body.scrollTop = this.#console.body.scrollHeight;
  }
}
