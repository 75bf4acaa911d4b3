/** @import {Draft} from "../workspace/draft.js" */
import { CodeView } from "../code/code-view.js";
import { mainFile } from "../code/files.js";
import { draftOf } from "../workspace/draft.js";

/** The code in an embed. It leaves out the setup, the solution, and files that are empty or not text, and at most the script can be edited. */
export class ReaderEditor {
  code = new CodeView();
  onEdit = () => {};
  #draft = draftOf({});

  constructor() {
    this.code.canEdit = () => false;
    this.code.onEdit = () => this.onEdit();
  }

  allowScript() {
    this.code.canEdit = (file) => file.field === "script" && file.tab === undefined;
  }

  /** @returns {Draft} */
  read() {
    const script = mainFile(this.code.files(), "script");
    const old = mainFile(this.#draft.files, "script");
    return { ...this.#draft, files: this.#draft.files.map((file) => (file === old ? (script ?? file) : file)) };
  }

  /** @param {Draft} draft @param {boolean} isNewSubject */
  write(draft, isNewSubject) {
    const shown = draft.files.filter(
      (file) => this.code.canEdit(file) || (file.text && ["script", "html", "files"].includes(file.field)),
    );
    this.#draft = draft;
    this.code.setFiles(shown, isNewSubject);
  }
}
