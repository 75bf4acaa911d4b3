/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings only ever become text nodes, so posted text cannot become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | (() => unknown)>} [attributes] A function is a listener.
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), () => value());
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** Replaces the children. @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/** A finding's sentence, which sets code between backticks. @param {string} text */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? h("code", {}, part) : part));
}

/** @param {KeyboardEvent} event */
export function isRunKey({ key, ctrlKey, metaKey }) {
  return key === "Enter" && (ctrlKey || metaKey);
}

/** An embed that nobody has touched must not scroll the page that holds it. @param {Element} element */
export function bringIntoView(element) {
  if (parent === window || document.hasFocus()) element.scrollIntoView({ block: "nearest" });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Child | Child[]} label @param {() => unknown} onclick */
export function button(label, onclick, className = "") {
  return h("button", { type: "button", class: className, onclick }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {string[][]} options Pairs of a value and its label. */
export function select(options, value = options[0][0]) {
  return h(
    "select",
    {},
    options.map(([key, label]) => h("option", { value: key, selected: key === value }, label)),
  );
}

/** A form that stays on the page. @param {() => unknown} onSubmit @param {...Child} children */
export function form(onSubmit, ...children) {
  const element = h("form", { class: "row ends" }, children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** @param {string} caption @param {string[]} headings @param {(Child | Child[])[][]} rows */
export function table(caption, headings, rows) {
  return h(
    "div",
    { class: "card table", role: "group", "aria-label": caption, tabindex: 0 },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((cells) =>
          h(
            "tr",
            {},
            cells.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ),
  );
}
