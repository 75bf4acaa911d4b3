const CONTROL = "a, button, input, select, textarea, label, summary, [role=button], [contenteditable], [tabindex]";
const TAKES_TEXT =
  "textarea, [contenteditable], input:not([type]), [type=text], [type=search], [type=email], [type=url], [type=tel], [type=password]";
const DEEPEST = 250;

/** Short names for an element, the most telling first. @param {Element} element */
function namesOf(element) {
  const tag = CSS.escape(element.localName);
  const id = element.getAttribute("id");
  const byAttribute = ["data-testid", "name", "aria-label"].flatMap((name) => {
    const value = element.getAttribute(name);
    return value ? [`${tag}[${name}="${value.replace(/["\\]/g, "\\$&")}"]`] : [];
  });
  const byClass = [...element.classList].map((name) => `${tag}.${CSS.escape(name)}`);
  return [...(id ? [`#${CSS.escape(id)}`] : []), ...byAttribute, ...byClass, tag];
}

/** A selector that matches only this element, in all of the trees. @param {Element} element @param {(Document | ShadowRoot)[]} trees */
function selectorOf(element, trees) {
  /** @param {string} selector */
  const isUnique = (selector) => trees.reduce((sum, tree) => sum + tree.querySelectorAll(selector).length, 0) === 1;
  let below = "";
  /** @type {Element | null} */
  let at = element;
  for (let depth = 0; at && depth < DEEPEST; depth++, at = at.parentElement) {
    const { localName } = at;
    const alike = [...(at.parentNode?.children ?? [])].filter((sibling) => sibling.localName === localName);
    const step = CSS.escape(localName) + (alike.length > 1 ? `:nth-of-type(${alike.indexOf(at) + 1})` : "");
    const found = [...namesOf(at), step].map((name) => name + below).find(isUnique);
    if (found) return found;
    below = ` > ${step}${below}`;
  }
  return undefined;
}

/**
 * What a click at a point of a drawn page would aim at: the control there, or else the element.
 * @param {Document} page @param {(Document | ShadowRoot)[]} trees @param {number} x @param {number} y
 */
export function targetAt(page, trees, x, y) {
  /** The element there, and the hosts around it, innermost first. @type {Element[]} */
  const layers = [];
  for (
    let hit = page.elementFromPoint(x, y);
    hit && !layers.includes(hit);
    hit = hit.shadowRoot?.elementFromPoint(x, y) ?? null
  ) {
    layers.unshift(hit);
  }
  for (const hit of layers) {
    const element = hit.closest(CONTROL) ?? hit;
    const selector = selectorOf(element, trees);
    if (selector) return { selector, takesText: element.matches(TAKES_TEXT) };
  }
  return undefined;
}
