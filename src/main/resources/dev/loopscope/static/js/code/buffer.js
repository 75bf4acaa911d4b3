/** @import {SourceFile} from "./files.js" */
import { number } from "../words.js";

/** CodeMirror takes seconds to lay out a line that is longer. */
const LONGEST_LINE = 20_000;
const SHOWN_OF_A_LINE = 200;

/** TypeScript's mode reads JavaScript too. @param {string} name */
function modeOf(name) {
  if (/\.html?$/.test(name)) return "htmlmixed";
  if (name.endsWith(".css")) return "css";
  return /\.([cm]?[jt]sx?|json)$|^(blob|data):/.test(name) ? "text/typescript" : "text/plain";
}

/** One file in the editor, with its own undo history. Its document is made when it is first needed. */
export class Buffer {
  /** @type {CodeMirror.Doc | undefined} */
  #doc;
  #isStandIn = false;

  /** @param {SourceFile} file @param {boolean} isLocked */
  constructor(file, isLocked) {
    this.file = file;
    this.isLocked = isLocked;
  }

  get doc() {
    return (this.#doc ??= CodeMirror.Doc(this.#shownText(), modeOf(this.file.name)));
  }

  get isReadOnly() {
    return this.isLocked || (this.doc && this.#isStandIn);
  }

  /** Takes in what the user typed. */
  sync() {
    if (!this.isReadOnly) this.file = { ...this.file, text: this.doc.getValue() };
  }

  /** Takes another text as one more step of the history. @param {SourceFile} file */
  become(file) {
    const isSame = file.text === this.file.text;
    this.file = file;
    if (!isSame) this.#doc?.setValue(this.#shownText());
    return this;
  }

  /** A line, counted from 1. Of a long one it gives the part from the column on. @param {number} line */
  lineAt(line, column = 1) {
    const text =
      (this.doc && this.#isStandIn ? this.file.text.split("\n", line)[line - 1] : this.doc.getLine(line - 1)) ?? "";
    return text.length > SHOWN_OF_A_LINE ? `${text.slice(column - 1, column + SHOWN_OF_A_LINE)}…` : text;
  }

  #shownText() {
    const { text, field } = this.file;
    this.#isStandIn = field === "binaryFiles" || text.split("\n").some((line) => line.length > LONGEST_LINE);
    if (field === "binaryFiles") return "This file is not text.";
    return this.#isStandIn
      ? `/* This file has ${number(text.length)} characters, on lines too long to edit here. It runs as it is. */`
      : text;
  }
}
