/** @import {Place} from "../types.js" */
/** @import {Problem} from "../views/report.js" */
/** @import {SourceFile} from "./files.js" */
import { h, prose } from "../dom.js";
import { Tabs } from "../tabs.js";
import { fileName } from "../words.js";
import { Buffer } from "./buffer.js";
import { indexOfFile } from "./files.js";

const MOST_MARKS = 30;

/** @param {SourceFile} a @param {SourceFile} b */
const isSameFile = (a, b) => a.field === b.field && a.tab === b.tab && (!/files$/i.test(a.field) || a.name === b.name);

/** A scenario's files in CodeMirror, with the current line and the marks of a run. */
export class CodeView {
  /** @type {Buffer[]} */
  #own = [];
  /** Code that a run points to, and that is none of the scenario's files. @type {Buffer[]} */
  #others = [];
  /** @type {(name: string) => string | undefined} */
  #findOther = () => undefined;
  /** @type {Buffer | undefined} */
  #shown;
  /** @type {(() => void)[]} */
  #unmark = [];
  #unpoint = () => {};
  #isWriting = false;
  #panel = h("div", { class: "code-panel" });
  #tabs = new Tabs("Files", this.#panel, (index) => this.#open(this.#all()[index]));
  #editor;
  bar = h("div", { class: "code-bar row" }, this.#tabs.element);
  element = h("div", { class: "code card" }, this.bar, this.#panel);
  /** @type {(file: SourceFile) => boolean} */
  canEdit = () => true;
  onEdit = () => {};
  onOpen = () => {};

  constructor() {
    this.#editor = CodeMirror(this.#panel, {
      theme: "loopscope",
      lineNumbers: true,
      lineWrapping: true,
      tabSize: 2,
      matchBrackets: true,
      dragDrop: false,
      // A screen reader can read this kind of input, and Tab must leave the editor.
      inputStyle: "contenteditable",
      extraKeys: { Tab: false, "Shift-Tab": false, "Ctrl-/": "toggleComment", "Cmd-/": "toggleComment" },
    });
    const input = this.#editor.getInputField();
    input.setAttribute("role", "textbox");
    input.setAttribute("aria-multiline", "true");
    input.tabIndex = 0;
    this.#editor.setOption("screenReaderLabel", "Code");
    this.#editor.on("renderLine", (editor, line, element) => {
      // A wrapped line goes on to the right of its own indent.
      const hang = `${CodeMirror.countColumn(line.text, null, editor.getOption("tabSize") ?? 0) + 2}ch`;
      element.style.textIndent = `-${hang}`;
      element.style.paddingLeft = `calc(${hang} + 6px)`;
    });
    this.#editor.on("changes", () => {
      if (this.#isWriting) return;
      this.#shown?.sync();
      this.onEdit();
    });
    new ResizeObserver(() => requestAnimationFrame(() => this.#editor.refresh())).observe(this.element);
  }

  /** Unless the subject is new, a file that stays keeps its undo history. @param {SourceFile[]} files @param {boolean} isNewSubject */
  setFiles(files, isNewSubject) {
    const old = isNewSubject ? [] : this.#own;
    const hadText = Boolean(this.#shown?.file.text);
    this.#isWriting = true;
    this.#own = files.map(
      (file) =>
        old.find((buffer) => isSameFile(buffer.file, file))?.become(file) ?? new Buffer(file, !this.canEdit(file)),
    );
    this.#isWriting = false;
    if (hadText && !this.#shown?.file.text) this.#shown = undefined;
    this.setOtherSources(() => undefined);
  }

  /** @param {(name: string) => string | undefined} find */
  setOtherSources(find) {
    this.#findOther = find;
    this.#others = [];
    this.#drawTabs();
  }

  files() {
    return this.#own.map((buffer) => buffer.file);
  }

  /** The scenario's file that is open, if one is. */
  get shown() {
    return this.#own.find((buffer) => buffer === this.#shown)?.file;
  }

  /** @param {Place} place */
  lineAt({ file, line, column }) {
    return this.#find(file)?.lineAt(line, column) ?? "";
  }

  /** Highlights a line, in the colour of the queue that runs it. @param {Place} [place] */
  point(place, queue = "task") {
    this.#unpoint();
    this.#unpoint = () => {};
    const found = place && this.scrollTo(place);
    if (!found) return;
    const className = `current-line q-${queue}`;
    // A document has these methods too, though its declared type lacks them.
    const doc = /** @type {CodeMirror.Editor} */ (/** @type {unknown} */ (found.doc));
    const line = doc.addLineClass(found.line, "wrap", className);
    this.#unpoint = () => doc.removeLineClass(line, "wrap", className);
  }

  /** Opens a place's file, and scrolls its line and the note under that into view. @param {Place} place */
  scrollTo(place) {
    const found = this.#lineOf(place);
    if (!found) return undefined;
    this.#open(found.buffer);
    // scrollIntoView would move the page too, and take the buttons from under the reader's finger.
    const top = this.#editor.heightAtLine(found.line, "local");
    const view = this.#editor.getScrollInfo();
    const isHidden = top < view.top || top + 3 * this.#editor.defaultTextHeight() > view.top + view.clientHeight;
    if (isHidden) this.#editor.scrollTo(null, top - view.clientHeight / 3);
    return found;
  }

  /** Puts the cursor there. @param {Place} place */
  reveal(place) {
    const found = this.scrollTo(place);
    if (!found) return;
    this.#editor.focus();
    this.#editor.setCursor(found.line, place.column - 1);
  }

  /** Shows errors and findings under their lines. @param {Problem[]} problems */
  mark(problems) {
    this.#unmark.splice(0).forEach((undo) => undo());
    for (const { location, severity, title, message, fix } of problems.slice(0, MOST_MARKS)) {
      const found = location && this.#lineOf(location);
      if (!found) continue;
      const text = fix ? prose(message) : message;
      const note = h("div", { class: `line-note ${severity}` }, h("b", {}, `${title}:`), " ", text);
      const widget = found.doc.addLineWidget(found.line, note);
      this.#unmark.push(() => widget.clear());
    }
  }

  #all() {
    return [...this.#own, ...this.#others];
  }

  #drawTabs() {
    const all = this.#all();
    this.#tabs.setNames(all.map(({ file }) => fileName(file.name)));
    const wanted = all.find((buffer) => buffer === this.#shown) ?? all.find(({ file }) => file.text) ?? all[0];
    if (wanted) this.#open(wanted);
  }

  /** @param {Buffer} buffer */
  #open(buffer) {
    this.#shown = buffer;
    this.#tabs.mark(this.#all().indexOf(buffer));
    if (this.#editor.getDoc() !== buffer.doc) this.#editor.swapDoc(buffer.doc);
    const input = this.#editor.getInputField();
    input.setAttribute("aria-readonly", String(buffer.isReadOnly));
    input.inputMode = buffer.isReadOnly ? "none" : "";
    this.#editor.setOption("readOnly", buffer.isReadOnly);
    this.#editor.setOption("screenReaderLabel", `Code of ${fileName(buffer.file.name)}`);
    this.onOpen();
  }

  /** @param {string} name */
  #find(name) {
    const all = this.#all();
    const known =
      all[
        indexOfFile(
          all.map((buffer) => buffer.file),
          name,
        )
      ];
    const text = known ? undefined : this.#findOther(name);
    if (text === undefined) return /** @type {Buffer | undefined} */ (known);
    this.#others.push(new Buffer({ name, text, field: "files" }, true));
    this.#drawTabs();
    return this.#others.at(-1);
  }

  /** @param {Place} place */
  #lineOf(place) {
    const buffer = this.#find(place.file);
    return buffer && { buffer, doc: buffer.doc, line: Math.min(place.line, buffer.doc.lineCount()) - 1 };
  }
}
