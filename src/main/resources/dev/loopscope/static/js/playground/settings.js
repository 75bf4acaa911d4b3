/** @import {Draft} from "../workspace/draft.js" */
import { field, h, select } from "../dom.js";
import { REST } from "../workspace/draft.js";
import { FIELDS } from "../workspace/fields.js";

const DEVICES = [
  ["", "Desktop"],
  ["mid-phone", "Mid-range phone"],
  ["low-phone", "Low-end phone"],
];
/** Each preset's own slowdown, which shows while the field is empty. @type {Record<string, string>} */
const SLOWDOWNS = { "mid-phone": "4", "low-phone": "8" };
const RUNTIMES = [
  ["", "Detect"],
  ["browser", "Browser"],
  ["node", "Node"],
];
const EXERCISE_HELP =
  "Students edit the script, and are held to these limits. Write your own answer in solution.js: theirs must print " +
  "the same, and leave the same page.";

const numberInput = (placeholder = "") => h("input", { type: "number", step: "any", placeholder });
const textBox = (placeholder = "", rows = 2) => h("textarea", { rows, spellcheck: "false", placeholder });

/** The form under the code. */
export class Settings {
  /** @type {Draft["fields"]} */
  #fields = {};
  /** By path. @type {Map<string, HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>} */
  #controls = new Map();
  #isExercise = h("input", { type: "checkbox" });
  #rest = textBox("", 6);
  #slowdown = numberInput();
  #onEdit;
  #budget;

  /** @param {HTMLElement} inputs @param {() => void} onEdit @param {() => void} onExercise It has been switched on. */
  constructor(inputs, onEdit, onExercise) {
    this.#onEdit = onEdit;
    this.#budget = h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, EXERCISE_HELP),
      h(
        "div",
        { class: "row ends limits" },
        ["inpMs", "longestTaskMs", "finishMs", "requestMs", "workMs"].map((name) =>
          this.#bound(`budget.${name}`, numberInput("any")),
        ),
      ),
      this.#bound("budget.forbid", h("input", { placeholder: "such as: long-task", autocapitalize: "off" })),
      this.#bound("budget.exactConsole", textBox("One line each, in order")),
      this.#bound("budget.page", textBox("#status => Saved")),
    );
    this.element = h(
      "div",
      { class: "settings card" },
      h(
        "div",
        { class: "row ends knobs" },
        this.#bound("runtime", select(RUNTIMES)),
        this.#bound("device.preset", select(DEVICES)),
        this.#bound("device.cpuSlowdown", this.#slowdown),
        this.#bound("device.refreshHz", numberInput("60")),
        this.#bound("seed", numberInput("0")),
      ),
      inputs,
      h(
        "details",
        {},
        h("summary", {}, "Title, question and exercise"),
        h(
          "div",
          { class: "stack" },
          this.#bound("title", h("input")),
          this.#bound("question", h("input", { placeholder: "With one, a shared link opens on the quiz" })),
          h("label", { class: "row switch" }, this.#isExercise, "Make it an exercise"),
          this.#budget,
        ),
      ),
      h(
        "details",
        {},
        h("summary", {}, "More fields"),
        field("As JSON: network, tabs, disable, untilMs, limits and others", this.#rest),
      ),
    );
    this.#rest.dataset.field = REST;
    this.#rest.addEventListener("input", onEdit);
    this.#isExercise.addEventListener("change", () => {
      if (this.#isExercise.checked) onExercise();
      this.#edited();
    });
  }

  read() {
    return { fields: this.#fields, isExercise: this.#isExercise.checked, rest: this.#rest.value };
  }

  /** @param {Draft} draft */
  write({ fields, isExercise, rest }) {
    this.#fields = { ...fields };
    for (const [path, control] of this.#controls) {
      control.value = fields[path] ?? "";
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    }
    this.#isExercise.checked = isExercise;
    this.#rest.value = rest;
    this.#draw();
  }

  /** Opens the part of the form that holds a faulty field, and marks it. @param {string} path */
  blame(path) {
    const named = [...this.element.querySelectorAll("[data-field]")];
    const control = named.find((one) => path.replace(/\[\d+\]$/, "") === one.getAttribute("data-field"));
    const faulty = control ?? (/^(script|html|inputs)\b/.test(path) ? undefined : this.#rest);
    faulty?.closest("details")?.setAttribute("open", "");
    faulty?.setAttribute("aria-invalid", "true");
    faulty?.addEventListener("input", () => faulty.removeAttribute("aria-invalid"), { once: true });
  }

  /** @param {string} path @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control */
  #bound(path, control) {
    this.#controls.set(path, control);
    control.dataset.field = path;
    control.addEventListener("input", () => {
      if (control.value) this.#fields[path] = control.value;
      else delete this.#fields[path];
      this.#edited();
    });
    return field(FIELDS[path].label, control);
  }

  #edited() {
    this.#draw();
    this.#onEdit();
  }

  #draw() {
    this.#budget.hidden = !this.#isExercise.checked;
    this.#slowdown.placeholder = SLOWDOWNS[this.#fields["device.preset"]] ?? "1";
  }
}
