const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 260, easing: "cubic-bezier(.2, .7, .2, 1)" };

/** @type {WeakMap<Element, object>} */
const subjects = new WeakMap();

/** Says what an element stands for, so that it can be followed from panel to panel.
 * @param {HTMLElement} element @param {object} subject */
export function standsFor(element, subject) {
  subjects.set(element, subject);
  element.classList.add("moves");
  return element;
}

/** Redraws, and slides each thing from where it was. @param {Element} root @param {() => void} redraw */
export function withMotion(root, redraw) {
  if (prefersStill.matches) return redraw();
  const boxes = () =>
    [...root.querySelectorAll(".moves")].map((element) => ({ element, box: element.getBoundingClientRect() }));
  const before = new Map(boxes().map(({ element, box }) => [subjects.get(element), box]));
  redraw();
  for (const { element, box } of boxes()) {
    const old = before.get(subjects.get(element));
    if (!old) {
      element.animate({ transform: ["scale(.85)", "none"] }, TIMING);
    } else if (old.x !== box.x || old.y !== box.y) {
      element.animate({ transform: [`translate(${old.x - box.x}px, ${old.y - box.y}px)`, "none"] }, TIMING);
    }
  }
}
