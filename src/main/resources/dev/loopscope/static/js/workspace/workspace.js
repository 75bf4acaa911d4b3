/** @import {Scenario} from "../types.js" */
/** @import {Draft} from "./draft.js" */
import { draftOf, scenarioOf } from "./draft.js";
import { store } from "./store.js";

/**
 * @typedef {object} Editor
 * @property {() => Draft} read
 * @property {(draft: Draft, isNewSubject: boolean) => void} write
 * @property {() => void} onEdit
 */

/** The work as it was at one moment. A view keeps the version that it shows, and is stale once that is not the current one. */
export class Version {
  #text;

  /** @param {string} id Of the lesson or saved scenario; empty for the user's own. @param {Draft} draft @param {Scenario} original */
  constructor(id, draft, original, originalText = "") {
    this.#text = JSON.stringify(draft);
    this.id = id;
    this.original = original;
    this.isEdited = this.#text !== originalText;
  }

  /** @param {Version | undefined} other */
  equals(other) {
    return other !== undefined && other.id === this.id && other.#text === this.#text;
  }

  /** All of its fields. It throws if they cannot be read. */
  scenario() {
    return scenarioOf(JSON.parse(this.#text));
  }

  /** What to post. Until it is edited that is its id, which needs no key. @returns {Scenario} */
  request() {
    const hasArrived = Object.keys(this.original).length > 0;
    return this.id && hasArrived && !this.isEdited ? { id: this.id, schedule: [] } : this.scenario();
  }
}

/** Joins an editor to the store, and knows the current version. It tells of each new one with a "change" event. */
export class Workspace extends EventTarget {
  #editor;
  #kind = "draft";
  #id = "";
  /** @type {Scenario} */
  #original = {};
  #originalText = "";
  current = new Version("", draftOf({}), {});

  /** @param {Editor} editor */
  constructor(editor) {
    super();
    this.#editor = editor;
    editor.onEdit = () => {
      const draft = editor.read();
      this.#advance(draft);
      store.set(this.key, this.current.isEdited ? draft : null);
    };
    store.addEventListener("restore", () => this.#load(false));
  }

  /** Where the draft is stored. */
  get key() {
    return `${this.#kind} ${this.#id}`;
  }

  /** Keeps these drafts apart from the playground's. @param {string} kind */
  keepAs(kind) {
    this.#kind = kind;
  }

  /**
   * Shows the draft that was kept for a subject, or else its original. It may be called before that has arrived, so that
   * what is typed meanwhile has a place, and again after.
   * @param {string} id @param {Scenario} [original]
   */
  open(id, original) {
    const isNew = id !== this.#id || !store.get(this.key);
    this.#id = id;
    this.#original = original ?? {};
    this.#originalText = JSON.stringify(draftOf(this.#original));
    this.#load(isNew);
  }

  /** Changes the draft in a way that can be undone. @param {string} what @param {(draft: Draft) => Draft | void} change */
  change(what, change) {
    const draft = structuredClone(this.#editor.read());
    store.replace(this.key, change(draft) ?? draft, what);
    this.#load(false);
  }

  /** Goes back to the original, in a way that can be undone. */
  reset() {
    store.replace(this.key, null, "start again");
    this.#load(false);
  }

  /** @param {boolean} isNewSubject */
  #load(isNewSubject) {
    const draft = store.get(this.key) ?? JSON.parse(this.#originalText);
    this.#editor.write(draft, isNewSubject);
    this.#advance(draft);
  }

  /** @param {Draft} draft */
  #advance(draft) {
    this.current = new Version(this.#id, draft, this.#original, this.#originalText);
    this.dispatchEvent(new Event("change"));
  }
}
