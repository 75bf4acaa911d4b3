/** @import {Draft} from "../workspace/draft.js" */
import { CodeView } from "../code/code-view.js";
import { MAIN, indexOfFile, mainFile, solutionFile } from "../code/files.js";
import { button, field, form, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { InputsEditor } from "./inputs.js";
import { Settings } from "./settings.js";

/** No script starts so, but for a line of JSX that does nothing. */
const PAGE_START = /^\s*<(!doctype|[a-z][\w-]*[\s>/])/i;

/** Edits a draft: its files, its settings and its inputs. */
export class ScenarioEditor {
  code = new CodeView();
  onEdit = () => {};
  /** Asks for a change that can be undone. @type {(what: string, change: (draft: Draft) => void) => void} */
  onChange = () => {};
  inputs = new InputsEditor(
    () => mainFile(this.code.files(), "html")?.text ?? "",
    () => this.onEdit(),
    (index) => this.onChange(`remove input ${index + 1}`, (draft) => void draft.inputs.splice(index, 1)),
  );
  settings = new Settings(
    this.inputs.element,
    () => this.onEdit(),
    () => this.#addSolution(),
  );
  #fileName = h("input", { required: true, placeholder: "worker.js", autocapitalize: "off" });
  /** Takes more ways to add files. */
  adding = h(
    "div",
    { class: "strip row ends", hidden: true },
    form(() => this.#addFile(), field("File name", this.#fileName), h("button", {}, "Add")),
  );
  #pageHint = h(
    "div",
    { class: "strip row", hidden: true },
    "This looks like a page, but this tab is for a script.",
    button("Move it to index.html", () => this.#movePage()),
  );
  #remove = iconButton("close", "Remove this file", () => this.#removeFile());

  constructor() {
    const askForName = () => {
      this.adding.hidden = !this.adding.hidden;
      this.#fileName.focus();
    };
    this.code.bar.append(this.#remove, iconButton("plus", "Add a file", askForName));
    this.code.bar.after(this.adding, this.#pageHint);
    this.code.onEdit = () => {
      this.#drawHint();
      this.onEdit();
    };
    this.code.onOpen = () => (this.#remove.hidden = !["files", "binaryFiles"].includes(this.code.shown?.field ?? ""));
  }

  /** @returns {Draft} */
  read() {
    const { fields, isExercise, rest } = this.settings.read();
    return { files: this.code.files(), fields, inputs: this.inputs.read(), isExercise, rest };
  }

  /** @param {Draft} draft @param {boolean} isNewSubject */
  write(draft, isNewSubject) {
    this.code.setFiles(draft.files, isNewSubject);
    this.settings.write(draft);
    this.inputs.write(draft.inputs, isNewSubject);
    this.#drawHint();
  }

  #drawHint() {
    this.#pageHint.hidden = !PAGE_START.test(mainFile(this.code.files(), "script")?.text ?? "");
  }

  #movePage() {
    this.onChange("move the page to index.html", ({ files }) => {
      const [script, page] = [mainFile(files, "script"), mainFile(files, "html")];
      if (script && page) [script.text, page.text] = ["", script.text];
    });
    this.#goTo("index.html");
  }

  #addSolution() {
    const files = this.code.files();
    if (files.some((file) => file.field === "solution")) return;
    this.code.setFiles([...files, solutionFile(mainFile(files, "script")?.text ?? "")], false);
  }

  #addFile() {
    const name = this.#fileName.value.trim();
    if (!name) return;
    const files = this.code.files();
    const script =
      MAIN.test(name) && MAIN.test(mainFile(files, "script")?.name ?? "") ? mainFile(files, "script") : undefined;
    if (script && script.name !== name) {
      // There is one script, so another name for it can only mean another language.
      this.onChange(`rename ${script.name} to ${name}`, ({ files, fields }) => {
        Object.assign(mainFile(files, "script") ?? {}, { name });
        if (name.endsWith("ts")) fields.language = "typescript";
        else delete fields.language;
      });
    } else if (indexOfFile(files, name) < 0) {
      this.code.setFiles([...files, { name, field: "files", text: "" }], false);
      this.onEdit();
    }
    this.adding.hidden = true;
    this.#fileName.value = "";
    this.#goTo(name);
  }

  #removeFile() {
    const { shown } = this.code;
    if (!shown) return;
    const index = this.code.files().indexOf(shown);
    this.onChange(`remove ${shown.name}`, ({ files }) => void files.splice(index, 1));
  }

  /** @param {string} file */
  #goTo(file) {
    this.code.reveal({ file, line: 1, column: 1 });
  }
}
