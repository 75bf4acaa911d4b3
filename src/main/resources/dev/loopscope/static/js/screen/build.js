/** @import {PageNode} from "../types.js" */

// The frame's sandbox and policy already stop script and requests. What is left out here is a second guard, and covers
// what no policy does, such as a link's early look-up of its host.
const HTML = "http://www.w3.org/1999/xhtml";
const NEVER_BUILT = /^(script|link|meta|base|style|template|portal|fencedframe)$/i;
const NEVER_SET =
  /^(on.*|srcdoc|srcset|imagesrcset|poster|background|data|code|codebase|archive|(form)?action|ping|attributionsrc|manifest|autofocus|is)$/i;
const ADDRESS = /^(.*:)?(href|src)$/i;
/** Their names would hide members of the frame's document. */
const NAMED_IN_DOCUMENT = /^(img|form|embed|object|iframe)$/i;
const POPOVER_OPEN = ":popover-open";
/** An animation shows as it ends, and no custom element is defined here. */
const STILL =
  "*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important }";

/** A control so named, such as "children", would hide that member of its form. */
const isFormMember = (name = "") => name in HTMLFormElement.prototype;

/** The value that an attribute may have here, or undefined. @param {string} tag @param {string} name @param {string} value */
function harmless(tag, name, value) {
  if (NEVER_SET.test(name) || (/^name$/i.test(name) && NAMED_IN_DOCUMENT.test(tag))) return undefined;
  if (/^id$/i.test(name) && (/^object$/i.test(tag) || (/^img$/i.test(tag) && isFormMember(value)))) return undefined;
  if (!ADDRESS.test(name)) return value;
  if (/^(a|area)$/i.test(tag)) return "#";
  const isInline = /^(img|image)$/i.test(tag)
    ? value.startsWith("data:image/")
    : /href$/.test(name) && value.startsWith("#");
  return isInline ? value : undefined;
}

/** Script may have made a name or a state that this browser refuses. The page is then drawn without it.
 * @template T @param {() => T} step */
function attempt(step) {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/**
 * Builds a copy of a posted page in a frame's document, node by node, so that no markup is ever parsed.
 * @param {Document} target @param {PageNode[]} nodes @param {number} [root]
 * @returns {(Document | ShadowRoot)[]} Its trees.
 */
export function build(target, nodes, root) {
  /** @type {(Document | ShadowRoot)[]} */
  const trees = [target];
  /** @type {Element[]} */
  const popovers = [];

  /** @param {string} css */
  function sheet(css) {
    const style = target.createElement("style");
    style.textContent = css.replaceAll(":defined", ":is(*)");
    return style;
  }

  /** @param {PageNode} node @returns {Node[]} */
  function childrenOf({ children = [] }) {
    return children.flatMap((index) => make(nodes[index]) ?? []);
  }

  /** @param {PageNode} node */
  function make(node) {
    const { name, namespace = HTML, text = "", attributes = {}, children = [] } = node;
    if (name === "#text") return target.createTextNode(text);
    if (name === "#sheet") return sheet(text);
    if (name === "#shadow-root" || NEVER_BUILT.test(name) || name.includes(":")) return undefined;
    const element = attempt(() => target.createElementNS(namespace, name)) ?? target.createElement("span");
    for (const [key, given] of Object.entries(attributes)) {
      const value = harmless(name, key, given);
      if (key === POPOVER_OPEN) popovers.push(element);
      else if (value !== undefined) attempt(() => element.setAttribute(key.replace("xlink:", ""), value));
    }
    if (isFormMember(attributes.name) || isFormMember(attributes.id)) element.setAttribute("form", "");
    const shadow = children.map((index) => nodes[index]).find((child) => child.name === "#shadow-root");
    const tree = shadow && attempt(() => element.attachShadow({ mode: "open" }));
    if (tree) trees.push(tree);
    tree?.append(...childrenOf(shadow ?? node), sheet(STILL));
    element.append(...(name === "textarea" ? [attributes.value ?? ""] : childrenOf(node)));
    return element;
  }

  const [page = target.createElement("html"), ...adopted] = root === undefined ? [] : childrenOf(nodes[root]);
  /** @type {Element} */ (page).append(...adopted, sheet(STILL));
  target.documentElement.replaceWith(page);
  for (const popover of popovers) attempt(() => /** @type {HTMLElement} */ (popover).showPopover());
  return trees;
}
