/** @import {Scenario} from "../types.js" */
import { CodeView } from "../code/code-view.js";
import { filesOf, indexOfFile, withFiles, withoutFiles } from "../code/files.js";
import { field, form, h, select } from "../dom.js";
import { iconButton } from "../icons.js";
import { InputsEditor } from "./inputs.js";

/** @param {HTMLInputElement} input */
const numberIn = (input) => (input.value === "" ? undefined : input.valueAsNumber);

/** Every field of a scenario: its files, its settings, its inputs, and the rest as JSON. */
export class ScenarioEditor {
  code = new CodeView({ readOnly: false });
  onEdit = () => {};
  #runtime = select([
    ["", "Detect"],
    ["browser", "Browser"],
    ["node", "Node"],
  ]);
  #preset = select(
    [
      ["", "desktop"],
      ["mid-phone", "mid-phone"],
      ["low-phone", "low-phone"],
    ],
    "",
  );
  #slowdown = h("input", { type: "number", step: "any", placeholder: "auto" });
  #refresh = h("input", { type: "number", step: "any", placeholder: "60" });
  #seed = h("input", { type: "number", placeholder: "0" });
  #inputs = new InputsEditor(
    () => this.code.files()[1].text,
    () => this.onEdit(),
  );
  #inputsSection = h("details", {}, h("summary", {}, "Clicks and typing"), this.#inputs.element);
  #rest = h("textarea", { rows: 6, spellcheck: "false" });
  #fileName = h("input", { required: true, placeholder: "worker.js", autocapitalize: "off" });
  #naming = h(
    "div",
    { class: "naming", hidden: true },
    form(() => this.#addFile(), field("File name", this.#fileName), h("button", {}, "Add")),
  );
  #remove = iconButton("close", "Remove this file", () => this.#removeFile());
  #settings = h(
    "div",
    { class: "settings card" },
    h(
      "div",
      { class: "row ends knobs" },
      field("Runtime", this.#runtime),
      field("Device", this.#preset),
      field("CPU slowdown", this.#slowdown),
      field("Screen (Hz)", this.#refresh),
      field("Seed", this.#seed),
    ),
    this.#inputsSection,
    h(
      "details",
      {},
      h("summary", {}, "More fields"),
      field("As JSON: network, tabs, disable, untilMs, limits, title, question", this.#rest),
    ),
  );
  elements = [this.code.element, this.#settings];

  constructor() {
    const askForName = () => {
      this.#naming.hidden = !this.#naming.hidden;
      this.#fileName.focus();
    };
    this.code.bar.append(this.#remove, iconButton("plus", "Add a file", askForName));
    this.code.bar.after(this.#naming);
    this.code.onEdit = () => this.onEdit();
    this.code.onOpen = () => (this.#remove.hidden = this.code.files()[this.code.shown].field !== "files");
    for (const control of [this.#runtime, this.#preset, this.#slowdown, this.#refresh, this.#seed, this.#rest]) {
      control.addEventListener("input", () => this.onEdit());
    }
    this.write({});
  }

  /** @param {Scenario} scenario */
  write(scenario) {
    const { runtime, device, seed, inputs, ...rest } = withoutFiles(scenario);
    this.code.setFiles(filesOf(scenario));
    this.#runtime.value = runtime ?? "";
    const { preset, cpuSlowdown, refreshHz, ...screen } = device ?? {};
    this.#preset.value = preset === "desktop" ? "" : (preset ?? "");
    this.#slowdown.value = String(cpuSlowdown ?? "");
    this.#refresh.value = String(refreshHz ?? "");
    this.#seed.value = String(seed ?? "");
    this.#inputs.write(inputs ?? []);
    this.#inputsSection.open = this.#inputs.inputs.length > 0 && this.#inputs.inputs.length < 4;
    this.#rest.value = JSON.stringify(Object.keys(screen).length ? { ...rest, device: screen } : rest, null, 2);
  }

  /** @returns {Scenario} @throws {Error} If the other fields are not a JSON object. */
  read() {
    const rest = this.#readRest();
    const knobs = Object.entries({
      preset: this.#preset.value || undefined,
      cpuSlowdown: numberIn(this.#slowdown),
      refreshHz: numberIn(this.#refresh),
    }).filter(([, value]) => value !== undefined);
    const { inputs } = this.#inputs;
    const settings = {
      runtime: this.#runtime.value || rest.runtime,
      device: knobs.length ? { ...rest.device, ...Object.fromEntries(knobs) } : rest.device,
      seed: numberIn(this.#seed) ?? rest.seed,
      inputs: inputs.length ? inputs : rest.inputs,
    };
    return withFiles({ ...rest, ...settings }, this.code.files());
  }

  /** @returns {Scenario} */
  #readRest() {
    let rest;
    try {
      rest = JSON.parse(this.#rest.value.trim() || "{}");
    } catch (cause) {
      throw new Error(`"More fields" is not valid JSON. ${/** @type {Error} */ (cause).message}`, { cause });
    }
    if (rest === null || typeof rest !== "object" || Array.isArray(rest))
      throw new Error('"More fields" must be a JSON object.');
    return rest;
  }

  #addFile() {
    const name = this.#fileName.value.trim();
    if (!name) return;
    const files = this.code.files();
    if (indexOfFile(files, name) < 0) files.push({ name, field: "files", text: "" });
    this.#naming.hidden = true;
    this.#fileName.value = "";
    this.code.setFiles(files);
    this.code.reveal({ file: name, line: 1, column: 1 });
    this.onEdit();
  }

  #removeFile() {
    const files = this.code.files();
    const [{ name, text }] = files.splice(this.code.shown, 1);
    if (text.trim() && !confirm(`Remove ${name} and its text?`)) return;
    this.code.setFiles(files);
    this.onEdit();
  }
}
