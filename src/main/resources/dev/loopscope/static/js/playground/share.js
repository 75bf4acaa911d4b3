import { ROOT } from "../api.js";
import { button, field, fill, h } from "../dom.js";
import { iconButton } from "../icons.js";

/** @param {string} path @param {string} title @param {number} height */
function iframe(path, title, height) {
  return `<iframe src="${new URL(path, ROOT)}" title="${title}" width="100%" height="${height}" style="border:0"></iframe>`;
}

/** Shows a saved scenario's link and iframe snippets. @param {string} id */
export function showShared(id) {
  const status = h("p", { class: "muted", role: "status" }, "Anyone who has the link can read and run the scenario.");

  /** @param {string} label @param {string} text @param {number} rows */
  function copyable(label, text, rows) {
    /** @type {HTMLTextAreaElement} */
    const box = h("textarea", { readonly: true, rows, onfocus: () => box.select() });
    box.value = text;
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text);
        fill(status, `${label} copied.`);
      } catch {
        // The clipboard needs HTTPS or localhost, and the reader's permission.
        box.focus();
        fill(status, "It is selected. Press Ctrl+C to copy it.");
      }
    };
    return h(
      "div",
      { class: "row ends copyable" },
      field(label, box),
      button(["Copy", h("span", { class: "visually-hidden" }, ` ${label}`)], copy),
    );
  }

  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "card", "aria-label": "Share", onclose: () => dialog.remove() },
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, "Share"),
        iconButton("close", "Close", () => dialog.close()),
      ),
      copyable("Link", new URL(`?id=${id}`, ROOT).href, 2),
      copyable("Player snippet", iframe(`embed/${id}`, "Event loop player", 820), 3),
      copyable("Quiz snippet", iframe(`embed/${id}?view=quiz`, "Event loop quiz", 720), 3),
      status,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
