/** @import {Place, Result} from "../types.js" */
/** @import {SourceFile} from "./files.js" */
import { h, prose } from "../dom.js";
import { Tabs } from "../tabs.js";
import { problemsOf } from "../views/report.js";
import { indexOfFile } from "./files.js";

const MOST_MARKS = 30;

/** TypeScript's mode reads JavaScript too. @param {string} name */
function modeOf(name) {
  if (/\.html?$/.test(name)) return "htmlmixed";
  if (name.endsWith(".css")) return "css";
  return /\.([cm]?[jt]s|json)$/.test(name) ? "text/typescript" : "text/plain";
}

/** A scenario's files in CodeMirror, with the current line and the marks of a run. */
export class CodeView {
  /** @type {(SourceFile & {doc: CodeMirror.Doc})[]} */
  #files = [];
  #shown = 0;
  /** @type {(() => void)[]} */
  #unmark = [];
  #unpoint = () => {};
  #panel = h("div", { class: "code-panel" });
  #tabs = new Tabs("Files", this.#panel, (index) => this.open(index));
  #editor;
  bar = h("div", { class: "code-bar row" }, this.#tabs.element);
  element = h("div", { class: "code card" }, this.bar, this.#panel);
  onEdit = () => {};
  onOpen = () => {};

  /** @param {{readOnly: boolean}} options */
  constructor({ readOnly }) {
    this.#editor = CodeMirror(this.#panel, {
      readOnly,
      theme: "loopscope",
      lineNumbers: true,
      lineWrapping: true,
      tabSize: 2,
      matchBrackets: true,
      // A screen reader can read this kind of input, and Tab must leave the editor.
      inputStyle: "contenteditable",
      extraKeys: { Tab: false, "Shift-Tab": false, "Ctrl-/": "toggleComment", "Cmd-/": "toggleComment" },
    });
    const input = this.#editor.getInputField();
    input.setAttribute("role", "textbox");
    input.setAttribute("aria-multiline", "true");
    input.setAttribute("aria-readonly", String(readOnly));
    input.tabIndex = 0;
    if (readOnly) input.inputMode = "none";
    this.#editor.setOption("screenReaderLabel", "Code");
    this.#editor.on("renderLine", (editor, line, element) => {
      // A wrapped line goes on to the right of its own indent.
      const hang = `${CodeMirror.countColumn(line.text, null, editor.getOption("tabSize") ?? 0) + 2}ch`;
      element.style.textIndent = `-${hang}`;
      element.style.paddingLeft = `calc(${hang} + 6px)`;
    });
    this.#editor.on("changes", () => this.onEdit());
    new ResizeObserver(() => requestAnimationFrame(() => this.#editor.refresh())).observe(this.element);
  }

  /** @param {SourceFile[]} files */
  setFiles(
    files,
    shown = Math.max(
      0,
      files.findIndex((file) => file.text),
    ),
  ) {
    this.#files = files.map((file) => ({ ...file, doc: CodeMirror.Doc(file.text, modeOf(file.name)) }));
    this.#tabs.setNames(files.map((file) => file.name));
    this.open(shown);
  }

  /** @returns {SourceFile[]} */
  files() {
    return this.#files.map(({ doc, ...file }) => ({ ...file, text: doc.getValue() }));
  }

  get shown() {
    return this.#shown;
  }

  /** @param {number} index */
  open(index) {
    const { doc, name } = this.#files[index];
    this.#shown = index;
    this.#tabs.mark(index);
    if (this.#editor.getDoc() !== doc) this.#editor.swapDoc(doc);
    this.#editor.setOption("screenReaderLabel", `Code of ${name}`);
    this.onOpen();
  }

  /** @param {Place} place */
  lineAt(place) {
    return this.#find(place)?.doc.getLine(place.line - 1) ?? "";
  }

  /** Highlights a line, in the colour of the queue that runs it. @param {Place} [place] */
  point(place, queue = "task") {
    this.#unpoint();
    const found = place && this.#find(place);
    if (!found) return;
    const className = `current-line q-${queue}`;
    if (found.index !== this.#shown) this.open(found.index);
    // A document has these methods too, though its declared type lacks them.
    const doc = /** @type {CodeMirror.Editor} */ (/** @type {unknown} */ (found.doc));
    const line = doc.addLineClass(found.line, "wrap", className);
    this.#unpoint = () => doc.removeLineClass(line, "wrap", className);
    // scrollIntoView would move the page too, and take the buttons from under the reader's finger.
    const top = this.#editor.heightAtLine(found.line, "local");
    const view = this.#editor.getScrollInfo();
    const isHidden = top < view.top || top + 2 * this.#editor.defaultTextHeight() > view.top + view.clientHeight;
    if (isHidden) this.#editor.scrollTo(null, top - view.clientHeight / 3);
  }

  /** Puts the cursor there. @param {Place} place */
  reveal(place) {
    const found = this.#find(place);
    if (!found) return;
    this.open(found.index);
    this.#editor.focus();
    this.#editor.setCursor(found.line, place.column - 1);
  }

  /** Shows a run's errors and findings under their lines. @param {Result} [result] */
  mark(result) {
    this.#unmark.splice(0).forEach((undo) => undo());
    for (const { location, severity, title, message, fix } of result ? problemsOf(result).slice(0, MOST_MARKS) : []) {
      const found = location && this.#find(location);
      if (!found) continue;
      const note = h(
        "div",
        { class: `line-note ${severity}` },
        h("b", {}, `${title}:`),
        " ",
        fix ? prose(message) : message,
      );
      const widget = found.doc.addLineWidget(found.line, note);
      this.#unmark.push(() => widget.clear());
    }
  }

  /** @param {Place} place */
  #find(place) {
    const index = indexOfFile(this.#files, place.file);
    if (index < 0) return undefined;
    const { doc } = this.#files[index];
    return { index, doc, line: Math.min(place.line, doc.lineCount()) - 1 };
  }
}
