/** @import {Activity} from "../activity.js" */
/** @import {Scenario} from "../types.js" */
/** @import {NamedOrder} from "../views/run.js" */
/** @import {Version} from "../workspace/workspace.js" */
import { ROOT, addressOf, hasKeys, save } from "../api.js";
import { button, field, fill, h } from "../dom.js";
import { iconButton } from "../icons.js";

/** @param {string} path @param {string} title @param {number} height */
function iframe(path, title, height) {
  return `<iframe src="${new URL(path, ROOT)}" title="${title}" width="100%" height="${height}" style="border:0"></iframe>`;
}

/** What was edited is no longer the lesson, so it does not go by the lesson's title or name. @param {Version} version */
function retitled(version) {
  const scenario = version.scenario();
  const { title, name } = version.original;
  if (!version.isEdited) return scenario;
  return {
    ...scenario,
    title: title && scenario.title === title ? title.replace(/( \(edited\))?$/, " (edited)") : scenario.title,
    name: scenario.name === name ? undefined : scenario.name,
  };
}

/** Saves a version in the order that the player shows. @param {Activity} activity @param {Version} version @param {NamedOrder} [order] */
export function share(activity, version, order) {
  return activity.start("Saving", async (signal) => {
    const scenario = { ...retitled(version), ...(order && { schedule: order.schedule }) };
    const isSaved =
      version.id && !version.isEdited && String(order?.schedule ?? "") === String(version.original.schedule ?? "");
    showShared(isSaved ? version.id : (await save(scenario, signal)).id, scenario, order);
  });
}

/** @param {string} id @param {Scenario} scenario @param {NamedOrder} [order] */
function showShared(id, { budget }, order) {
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
      order && h("p", {}, `It plays ${order.name}.`),
      budget
        ? [
            copyable("Link for students", new URL(`embed/${id}`, ROOT).href, 2),
            copyable("Exercise snippet", iframe(`embed/${id}`, "Event loop exercise", 720), 3),
            copyable("Link for you, with the solution", addressOf(id), 2),
            hasKeys() && h("p", { class: "note" }, "On this service, students need a key to run their own code."),
          ]
        : [
            copyable("Link", addressOf(id, order && "player"), 2),
            copyable("Player snippet", iframe(`embed/${id}`, "Event loop player", 820), 3),
            copyable("Quiz snippet", iframe(`embed/${id}?view=quiz`, "Event loop quiz", 720), 3),
          ],
      status,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
