/** @import {Input} from "../types.js" */
import { button, field, fill, h, select } from "../dom.js";
import { iconButton } from "../icons.js";
import { heading } from "../words.js";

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
};
const NUMBERS = new Set(["atMs", "deltaY"]);
const GAP_MS = 500;
const LIKELY_TAGS = { click: ["button", "a"], type: ["input", "textarea"] };

/** The ids and tags in a page, for suggestions. A pattern does, since the page must never be parsed here.
 * @param {string} html */
function targetsIn(html) {
  return [...html.matchAll(/<([a-z][\w-]*)([^<>]*)/gi)].map(([, tag, attributes]) => {
    const id = /\sid\s*=\s*["']?([\w-]+)/i.exec(attributes)?.[1];
    return { tag: tag.toLowerCase(), selector: id ? `#${id}` : tag };
  });
}

/** Edits what the user of the simulated page does. */
export class InputsEditor {
  /** @type {Input[]} */
  inputs = [];
  #html;
  #onEdit;
  #rows = h("div", { class: "stack" });
  #targets = h("datalist", { id: "targets" });
  #addClick = button("Add a click", () => this.#add("click"));
  element = h(
    "div",
    { class: "stack" },
    this.#rows,
    this.#targets,
    h(
      "div",
      { class: "row" },
      this.#addClick,
      button("Add typing", () => this.#add("type")),
    ),
  );

  /** @param {() => string} html @param {() => void} onEdit */
  constructor(html, onEdit) {
    this.#html = html;
    this.#onEdit = onEdit;
    this.#rows.addEventListener("focusin", () => {
      const selectors = new Set(targetsIn(html()).map((target) => target.selector));
      fill(
        this.#targets,
        [...selectors].slice(0, 100).map((value) => h("option", { value })),
      );
    });
  }

  /** @param {Input[]} inputs */
  write(inputs) {
    this.inputs = structuredClone(inputs);
    this.#draw();
  }

  /** @param {"click" | "type"} type */
  #add(type) {
    const target = targetsIn(this.#html()).find(({ tag }) => LIKELY_TAGS[type].includes(tag))?.selector ?? "body";
    const atMs = this.inputs.reduce((last, input) => Math.max(last, input.atMs), 0) + GAP_MS;
    this.inputs.push({ atMs, type, target, ...(type === "type" && { text: "hello" }) });
    this.#redraw(this.inputs.length - 1);
  }

  #draw() {
    fill(
      this.#rows,
      this.inputs.map((input, index) => this.#row(input, index)),
    );
  }

  /** @param {number} focused */
  #redraw(focused) {
    this.#draw();
    (this.#rows.children[focused]?.querySelector("select") ?? this.#addClick).focus();
    this.#onEdit();
  }

  /** @param {Input} input @param {number} index */
  #row(input, index) {
    const type = select(
      Object.keys(FIELDS).map((name) => [name, name]),
      input.type,
    );
    type.addEventListener("change", () => {
      const kept = Object.entries(input).filter(([name]) => name === "tab" || FIELDS[type.value].includes(name));
      this.inputs[index] = { atMs: input.atMs, type: type.value, ...Object.fromEntries(kept) };
      this.#redraw(index);
    });
    const remove = () => {
      this.inputs.splice(index, 1);
      this.#redraw(index);
    };
    return h(
      "div",
      { class: "input-row row ends", role: "group", "aria-label": `Input ${index + 1}` },
      field("Action", type),
      ["atMs", ...FIELDS[input.type]].map((name) => this.#field(input, name)),
      iconButton("close", `Remove input ${index + 1}`, remove),
    );
  }

  /** @param {Input} input @param {string} name */
  #field(input, name) {
    const isNumber = NUMBERS.has(name);
    const control = h("input", {
      type: isNumber ? "number" : "text",
      step: isNumber && "any",
      value: input[name],
      list: (name === "target" || name === "to") && "targets",
      autocapitalize: "off",
      spellcheck: "false",
    });
    control.addEventListener("input", () => {
      if (control.value === "" && name !== "atMs") delete input[name];
      else input[name] = isNumber ? Number(control.value) : control.value;
      this.#onEdit();
    });
    return field(name === "atMs" ? "At (ms)" : heading(name), control);
  }
}
