/** @import {Input} from "../types.js" */
import { button, field, fill, h, select } from "../dom.js";
import { iconButton } from "../icons.js";
import { INPUT_LABELS } from "../workspace/fields.js";

/** The fields that each type of input takes. @type {Record<string, string[]>} */
const FIELDS = {
  click: ["target"],
  dblclick: ["target"],
  tap: ["target"],
  hover: ["target"],
  drag: ["target", "to"],
  type: ["target", "text"],
  key: ["target", "key"],
  paste: ["target", "text"],
  wheel: ["deltaY"],
  scroll: ["deltaY"],
  sync: ["tag"],
  back: [],
  forward: [],
  hide: [],
  show: [],
  close: [],
  request: ["method", "path", "count", "intervalMs"],
};
const NUMBERS = new Set(["atMs", "deltaY", "count", "intervalMs"]);
/** @type {Record<string, string>} */
const DEFAULTS = { atMs: "next", method: "GET", path: "/", count: "1" };
const REQUEST_AT_MS = 500;
const LIKELY_TAGS = { click: ["button", "a"], type: ["input", "textarea"] };

/** The ids and tags in a page, for suggestions. A pattern does, since the page must never be parsed here.
 * @param {string} html */
function targetsIn(html) {
  return [...html.matchAll(/<([a-z][\w-]*)([^<>]*)/gi)].map(([, tag, attributes]) => {
    const id = /\sid\s*=\s*["']?([\w-]+)/i.exec(attributes)?.[1];
    return { tag: tag.toLowerCase(), selector: id ? `#${id}` : tag };
  });
}

/** With no time of its own, it waits for the inputs before it. @param {"click" | "type"} type @param {string} target @returns {Input} */
export function nextInput(type, target) {
  return { type, target, ...(type === "type" && { text: "hello" }) };
}

/** Edits what the user of the simulated page does, or the clients of the simulated server. */
export class InputsEditor {
  /** @type {Input[]} */
  #inputs = [];
  #html;
  #onEdit;
  #onRemove;
  #rows = h("div", { class: "stack" });
  #targets = h("datalist", { id: "targets" });
  #addClick = button("Add a click", () => this.#addOnPage("click"));
  element = h(
    "details",
    {},
    h("summary", {}, "Clicks, typing and requests"),
    h(
      "div",
      { class: "stack" },
      this.#rows,
      this.#targets,
      h(
        "div",
        { class: "row" },
        this.#addClick,
        button("Add typing", () => this.#addOnPage("type")),
        button("Add a request", () => this.#add({ atMs: REQUEST_AT_MS, type: "request", path: "/" })),
      ),
    ),
  );
  /** The user wants to pick this input's target on the page. @type {(index: number) => void} */
  onPick = () => {};

  /** @param {() => string} html @param {() => void} onEdit @param {(index: number) => void} onRemove */
  constructor(html, onEdit, onRemove) {
    this.#html = html;
    this.#onEdit = onEdit;
    this.#onRemove = onRemove;
    this.#rows.addEventListener("focusin", () => {
      const selectors = new Set(targetsIn(html()).map((target) => target.selector));
      fill(
        this.#targets,
        [...selectors].slice(0, 100).map((value) => h("option", { value })),
      );
    });
  }

  read() {
    return this.#inputs;
  }

  /** @param {Input[]} inputs @param {boolean} isNewSubject */
  write(inputs, isNewSubject) {
    if (isNewSubject) this.element.open = inputs.length > 0 && inputs.length < 4;
    else if (inputs.length > this.#inputs.length) this.element.open = true;
    this.#inputs = structuredClone(inputs);
    this.#draw();
  }

  /** @param {"click" | "type"} type */
  #addOnPage(type) {
    const target = targetsIn(this.#html()).find(({ tag }) => LIKELY_TAGS[type].includes(tag))?.selector ?? "body";
    this.#add(nextInput(type, target));
  }

  /** @param {Input} input */
  #add(input) {
    this.#redraw(this.#inputs.push(input) - 1);
  }

  #draw() {
    fill(
      this.#rows,
      this.#inputs.map((input, index) => this.#row(input, index)),
    );
  }

  /** @param {number} index */
  #redraw(index) {
    this.#draw();
    this.#focus(index);
    this.#onEdit();
  }

  /** @param {number} index */
  #focus(index) {
    (this.#rows.children[index]?.querySelector("select") ?? this.#addClick).focus();
  }

  /** @param {Input} input @param {number} index */
  #row(input, index) {
    const type = select(
      Object.keys(FIELDS).map((name) => [name, name]),
      input.type,
    );
    type.addEventListener("change", () => {
      const names = ["atMs", "tab", ...FIELDS[type.value]];
      const kept = Object.entries(input).filter(([name]) => names.includes(name));
      this.#inputs[index] = { type: type.value, ...Object.fromEntries(kept) };
      this.#redraw(index);
    });
    const remove = () => {
      this.#onRemove(index);
      this.#focus(index);
    };
    const names = ["atMs", ...(FIELDS[input.type] ?? [])];
    return h(
      "div",
      { class: "input-row row ends", role: "group", "aria-label": `Input ${index + 1}` },
      field(INPUT_LABELS.type, type),
      names.map((name) => this.#field(input, name, index)),
      names.includes("target") &&
        iconButton("target", `Pick the target of input ${index + 1} on the page`, () => this.onPick(index)),
      iconButton("close", `Remove input ${index + 1}`, remove),
    );
  }

  /** @param {Input} input @param {string} name @param {number} index */
  #field(input, name, index) {
    const isNumber = NUMBERS.has(name);
    const control = h("input", {
      type: isNumber ? "number" : "text",
      step: isNumber && "any",
      value: input[name],
      placeholder: DEFAULTS[name],
      list: (name === "target" || name === "to") && "targets",
      autocapitalize: "off",
      spellcheck: "false",
      "data-field": `inputs[${index}].${name}`,
    });
    control.addEventListener("input", () => {
      if (control.value === "") delete input[name];
      else input[name] = isNumber ? Number(control.value) : control.value;
      this.#onEdit();
    });
    return field(INPUT_LABELS[name], control);
  }
}
