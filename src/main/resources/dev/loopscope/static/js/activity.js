import { KeyNeeded, useKey } from "./api.js";
import { bringIntoView, button, field, fill, form, h } from "./dom.js";
import { FieldError, inFormWords } from "./workspace/fields.js";

/** The one request under way: its progress, its Cancel button, and why it failed. An "end" event follows each. */
export class Activity extends EventTarget {
  /** @type {(path: string) => void} */
  onFieldError = () => {};
  #status = h("span", { role: "status" });
  #elapsed = h("span", { class: "muted" });
  #progress = h(
    "div",
    { class: "progress row", hidden: true },
    h("span", { class: "spinner" }),
    this.#status,
    this.#elapsed,
    button("Cancel", () => this.#cancel()),
  );
  #problem = h("div", { class: "notice error", role: "alert" });
  element = h("div", { class: "activity" }, this.#progress, this.#problem);
  #controller = new AbortController();

  /**
   * Starts work in place of any that is under way. Hanging up stops the run in the service too.
   * @param {string} label @param {(signal: AbortSignal) => Promise<void>} work
   */
  async start(label, work) {
    this.#controller.abort();
    const controller = (this.#controller = new AbortController());
    const began = performance.now();
    const tick = () => fill(this.#elapsed, `${((performance.now() - began) / 1000).toFixed(1)} s`);
    const ticker = setInterval(tick, 100);
    this.#progress.hidden = false;
    fill(this.#status, label);
    fill(this.#elapsed);
    fill(this.#problem);
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) this.#fail(error, () => this.start(label, work));
    } finally {
      clearInterval(ticker);
      if (controller === this.#controller) this.#progress.hidden = true;
      this.dispatchEvent(new Event("end"));
    }
  }

  #cancel() {
    this.#controller.abort();
    fill(this.#problem, "Cancelled.");
  }

  /** @param {unknown} error @param {() => unknown} retry */
  #fail(error, retry) {
    const message = error instanceof Error ? error.message : String(error);
    fill(this.#problem, h("p", {}, error instanceof FieldError ? inFormWords(error) : message));
    if (error instanceof FieldError) this.onFieldError(error.field);
    if (error instanceof KeyNeeded) {
      const key = h("input", { type: "password", autocomplete: "off", required: true, pattern: "[ -~]+" });
      const submit = () => {
        useKey(key.value);
        retry();
      };
      this.#problem.append(form(submit, field("API key", key), h("button", {}, "Use this key")));
    }
    bringIntoView(this.#problem);
  }
}
