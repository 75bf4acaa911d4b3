import { button, fill, h } from "../dom.js";
import { store } from "./store.js";

const UNSAVED = "This browser will not store your work, so a reload would lose it.";

/** Offers to undo and redo what replaced the user's work, and warns if that work cannot be kept. */
export class UndoBar {
  #undo = button("", () => this.#travel("undo"), "link");
  #redo = button("", () => this.#travel("redo"), "link");
  #warning = h("span", { class: "note", role: "status" });
  element = h("div", { class: "undo-bar row" }, this.#undo, this.#redo, this.#warning);
  #keys;

  /** @param {() => string[]} keys Those whose values are in view. */
  constructor(keys) {
    this.#keys = keys;
    store.addEventListener("change", () => this.draw());
    this.draw();
  }

  draw() {
    const undo = store.next("undo", this.#keys());
    const redo = store.next("redo", this.#keys());
    fill(this.#undo, undo && `Undo: ${undo.what}`);
    fill(this.#redo, redo && `Redo: ${redo.what}`);
    fill(this.#warning, store.hasUnsaved && UNSAVED);
    this.#undo.hidden = !undo;
    this.#redo.hidden = !redo;
    this.element.hidden = !undo && !redo && !store.hasUnsaved;
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    const change = store.next(way, this.#keys());
    if (change) store.travel(way, change);
    const [pressed, other] = way === "undo" ? [this.#undo, this.#redo] : [this.#redo, this.#undo];
    if (pressed.hidden) other.focus();
  }
}
