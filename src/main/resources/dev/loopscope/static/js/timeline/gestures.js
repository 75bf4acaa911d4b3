/**
 * What a gesture asks for. Distances are pixels on the canvas.
 * @typedef {object} Gestures
 * @property {(pixels: number) => void} pan
 * @property {(factor: number, x?: number) => void} zoom
 * @property {() => void} fit
 * @property {(x: number, y: number) => void} pick
 * @property {(x: number, y: number) => void} hover
 */

const DRAG_THRESHOLD = 4;
const KEY_PAN = 80;

/** Mouse, touch and keys. A plain wheel is left to scroll the page. @param {HTMLElement} surface @param {Gestures} to */
export function listenForGestures(surface, to) {
  /** @type {Map<number, number>} */
  const pressedAt = new Map();
  let travelled = 0;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    travelled = pressedAt.size ? Infinity : 0;
    pressedAt.set(event.pointerId, event.offsetX);
  });
  surface.addEventListener("pointermove", ({ pointerId, offsetX, offsetY }) => {
    const was = pressedAt.get(pointerId);
    if (was === undefined) return to.hover(offsetX, offsetY);
    const other = [...pressedAt].find(([id]) => id !== pointerId)?.[1];
    pressedAt.set(pointerId, offsetX);
    travelled += Math.abs(offsetX - was);
    if (other === undefined) to.pan(was - offsetX);
    else to.zoom((Math.abs(offsetX - other) + 1) / (Math.abs(was - other) + 1), other);
  });
  surface.addEventListener("pointerup", (event) => {
    if (pressedAt.delete(event.pointerId) && travelled < DRAG_THRESHOLD) to.pick(event.offsetX, event.offsetY);
  });
  surface.addEventListener("pointercancel", (event) => pressedAt.delete(event.pointerId));
  surface.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || event.metaKey) to.zoom(Math.exp(-event.deltaY / 200), event.offsetX);
      else if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) to.pan(event.deltaX || event.deltaY);
      else return;
      event.preventDefault();
    },
    { passive: false },
  );
  surface.addEventListener("keydown", (event) => {
    const act = {
      "+": () => to.zoom(2),
      "=": () => to.zoom(2),
      "-": () => to.zoom(0.5),
      0: () => to.fit(),
      a: () => to.pan(-KEY_PAN),
      d: () => to.pan(KEY_PAN),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
}
