/**
 * Keeps all that the user has made: drafts, quiz answers and compared versions.
 *
 * Each value goes to the tab's storage and to the browser's. The tab's is read first, so two tabs do not take each
 * other's drafts, and the browser's outlasts the tab. Whatever is replaced rather than typed over goes through
 * `replace`, which is the one undo.
 */

/** @typedef {{key: string, text: string | null, what: string}} Change The text to go back to, and what replaced it. */

const STORAGES = /** @type {const} */ (["sessionStorage", "localStorage"]);
const HISTORY = "history";
const MOST_CHANGES = 20;

/** @param {typeof STORAGES[number]} storage @param {string} key */
function read(storage, key) {
  try {
    return window[storage].getItem(`loopscope:${key}`);
  } catch {
    return null;
  }
}

/** False if the storage is blocked or full. @param {typeof STORAGES[number]} storage @param {string} key @param {string | null} text */
function write(storage, key, text) {
  try {
    if (text === null) window[storage].removeItem(`loopscope:${key}`);
    else window[storage].setItem(`loopscope:${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** Tells of each change with a "change" event, and of each undo and redo with a "restore" event too. */
class Store extends EventTarget {
  /** @type {Map<string, string | null>} */
  #texts = new Map();
  /** The keys whose values a reload would lose. @type {Set<string>} */
  #unsaved = new Set();
  /** @type {{undo: Change[], redo: Change[]}} */
  #history = JSON.parse(read("sessionStorage", HISTORY) ?? '{"undo": [], "redo": []}');

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} key @returns {any} Null if there is none. */
  get(key) {
    return JSON.parse(this.#textOf(key) ?? "null");
  }

  /** @param {string} key @param {unknown} value Null removes it. */
  set(key, value) {
    this.#put(key, value === null ? null : JSON.stringify(value));
  }

  /** As `set`, but it can be undone. @param {string} key @param {unknown} value @param {string} what */
  replace(key, value, what) {
    this.#note("undo", { key, text: this.#textOf(key), what });
    this.set(key, value);
  }

  /** What would be undone or redone next, of the changes to these keys. @param {"undo" | "redo"} way @param {string[]} keys */
  next(way, keys) {
    return this.#history[way].findLast((change) => keys.includes(change.key));
  }

  /** What it takes away goes on the other list, with anything typed since. @param {"undo" | "redo"} way @param {Change} change */
  travel(way, change) {
    this.#history[way] = this.#history[way].filter((other) => other !== change);
    this.#note(way === "undo" ? "redo" : "undo", { ...change, text: this.#textOf(change.key) });
    this.#put(change.key, change.text);
    this.dispatchEvent(new Event("restore"));
  }

  /** @param {"undo" | "redo"} way @param {Change} change */
  #note(way, change) {
    this.#history[way] = [...this.#history[way], change].slice(-MOST_CHANGES);
    if (!write("sessionStorage", HISTORY, JSON.stringify(this.#history))) write("sessionStorage", HISTORY, null);
  }

  /** @param {string} key */
  #textOf(key) {
    if (!this.#texts.has(key)) this.#texts.set(key, read("sessionStorage", key) ?? read("localStorage", key));
    return this.#texts.get(key) ?? null;
  }

  /** @param {string} key @param {string | null} text */
  #put(key, text) {
    const lasting = read("localStorage", key);
    const isAnotherTabs = ![null, text, this.#textOf(key)].includes(lasting);
    const [inTab, inBrowser] = STORAGES.map((storage) => write(storage, key, text));
    // That tab may be closed, and then this was the only copy.
    if (isAnotherTabs && inBrowser) this.#note("undo", { key, text: lasting, what: "replace another tab's work" });
    // An older text in the tab's storage would hide the new one.
    if (inBrowser && !inTab) write("sessionStorage", key, null);
    if (inTab || inBrowser || text === null) this.#unsaved.delete(key);
    else this.#unsaved.add(key);
    this.#texts.set(key, text);
    this.dispatchEvent(new Event("change"));
  }
}

export const store = new Store();

addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault());
