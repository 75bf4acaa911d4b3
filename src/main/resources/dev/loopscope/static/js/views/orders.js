/** @import {Exploration, Order} from "../types.js" */
/** @import {Version} from "../workspace/workspace.js" */
/** @import {Replay} from "./run.js" */
import { explore } from "../api.js";
import { button, fill, h, prose } from "../dom.js";
import { heading, number } from "../words.js";
import { caveat } from "./report.js";

const PAGE = 24;
const MOST_LINES = 12;
const LINES_BEFORE_DIFFERENCE = 3;
const MOST_MARKUP = 240;
const AROUND_DIFFERENCE = 80;

/** @typedef {{isOn: boolean, set: (on: boolean) => void}} ResponseOrder The scenario's `anyResponseOrder`. */

/** An order's lines, from just before it leaves the usual one. @param {string[]} lines @param {string[]} usual */
function linesOf(lines, usual) {
  const differs = lines.findIndex((line, i) => line !== usual[i]);
  const first = Math.max(0, Math.min(differs - LINES_BEFORE_DIFFERENCE, lines.length - MOST_LINES));
  /** @param {number} from @param {number} to */
  const list = (from, to) =>
    h(
      "ol",
      { class: "lines numbered", start: from + 1 },
      lines.slice(from, to).map((line, i) => h("li", {}, line === usual[from + i] ? line : h("mark", {}, line))),
    );
  const hidden = lines.length - MOST_LINES;
  const box = h("div", { tabindex: -1 }, list(first, first + MOST_LINES));
  const showAll = () => {
    fill(box, list(0, lines.length));
    box.focus({ preventScroll: true });
  };
  if (hidden > 0) box.append(button(`and ${number(hidden)} more`, showAll, "link more"));
  return [lines.length ? box : h("p", { class: "empty" }, "Prints nothing")];
}

/** A page's markup, around the stretch in which it leaves the usual one. @param {string} page @param {string} usual */
function pageOf(page, usual) {
  const [own, other] = [[...page], [...usual]];
  const shorter = Math.min(own.length, other.length);
  let start = 0;
  let end = 0;
  while (start < shorter && own[start] === other[start]) start++;
  while (end < shorter - start && own.at(-1 - end) === other.at(-1 - end)) end++;
  const before = own.slice(0, page === usual ? 0 : start);
  const differs = own.slice(start, own.length - end);
  const after = own.slice(page === usual ? 0 : own.length - end);
  /** @param {string[]} characters @param {number} most */
  const head = (characters, most) => characters.slice(0, most).join("") + (characters.length > most ? "…" : "");
  if (!page) return h("p", { class: "empty" }, "Shows nothing");
  return h(
    "p",
    { class: "lines markup" },
    (before.length > AROUND_DIFFERENCE ? "…" : "") + before.slice(-AROUND_DIFFERENCE).join(""),
    differs.length > 0 && h("mark", {}, head(differs, MOST_MARKUP)),
    head(after, page === usual ? MOST_MARKUP : AROUND_DIFFERENCE),
  );
}

/** @param {Order} order */
const errorsOf = ({ errors }) =>
  errors.map(({ message, thread, location }) => {
    const place = location ? ` (${location.file}:${location.line})` : "";
    return `${thread === "main" ? "" : `${thread}: `}${message}${place}`;
  });

/** @param {Order} order @returns {Record<string, string | undefined>} */
const pagesOf = ({ page, otherPages }) => ({ main: page, ...otherPages });

/** What an order leaves besides the main console. Pages show only where orders differ in them. @param {Order[]} orders */
function detailsAmong(orders) {
  const [usual] = orders;
  const threads = [...new Set(orders.flatMap((order) => Object.keys(order.threads)))];
  const tabs = [...new Set(orders.flatMap((order) => Object.keys(pagesOf(order))))].filter((tab) =>
    orders.some((order) => pagesOf(order)[tab] !== pagesOf(usual)[tab]),
  );
  return (/** @type {Order} */ order) => [
    ...threads.flatMap((name) => [h("h4", {}, name), ...linesOf(order.threads[name] ?? [], usual.threads[name] ?? [])]),
    ...(order.errors.length ? [h("h4", {}, "Uncaught errors"), ...linesOf(errorsOf(order), errorsOf(usual))] : []),
    ...tabs.flatMap((tab) => [
      h("h4", {}, tab === "main" ? "The page at the end" : `The page of ${tab} at the end`),
      pageOf(pagesOf(order)[tab] ?? "", pagesOf(usual)[tab] ?? ""),
    ]),
  ];
}

/** @param {ResponseOrder} responses */
function responseSwitch({ isOn, set }) {
  const box = h("input", { type: "checkbox", checked: isOn, onchange: () => set(!isOn) });
  return h("label", { class: "row switch" }, box, "Let responses come in any order");
}

/**
 * Every allowed order, as cards.
 * @param {Exploration} exploration
 * @param {(order: Order, name: string) => void} replay
 * @param {ResponseOrder} responses
 */
function ordersView({ message, exhaustive, delaysAsGiven, orders, faithful, departures }, replay, responses) {
  const detailsOf = detailsAmong(orders);
  const cards = h("div", { class: "orders" });
  const more = button("Show more orders", showMore);

  function showMore() {
    const from = cards.childElementCount;
    cards.append(
      ...orders.slice(from, from + PAGE).map((order, i) => {
        const name = `order ${from + i + 1}`;
        return h(
          "div",
          { class: "order card stack" },
          h(
            "div",
            { class: "row" },
            h("h3", {}, heading(name)),
            from + i === 0 && h("span", { class: faithful ? "tag good" : "tag" }, "Usual"),
            order.status !== "completed" && h("span", { class: "tag warning" }, heading(order.status)),
            Boolean(order.exitCode) && h("span", { class: "tag warning" }, `Exit code ${order.exitCode}`),
          ),
          linesOf(order.console, orders[0].console),
          detailsOf(order),
          h("p", { class: "muted" }, prose(order.because)),
          button(`Replay ${name}`, () => replay(order, name)),
        );
      }),
    );
    more.hidden = cards.childElementCount >= orders.length;
  }

  showMore();
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "intro" },
      h("h2", {}, prose(message)),
      h(
        "p",
        { class: "muted" },
        orders.length > 1
          ? "Correct code must work in each. What differs from the usual order is marked."
          : exhaustive
            ? "Loopscope tried each choice that the standards leave to the event loop."
            : "There may be orders that are not listed here.",
      ),
      !faithful && h("p", { class: "caveat" }, caveat({ departures })),
      (delaysAsGiven || responses.isOn) && responseSwitch(responses),
    ),
    cards,
    more,
  );
}

/** Every allowed order of the work. */
export class Orders {
  busy = "Trying every order";
  /** @type {Version | undefined} */
  shows = undefined;
  element = h("fieldset");
  #replay;
  #setAnyResponseOrder;

  /** @param {Replay} replay @param {(on: boolean) => void} setAnyResponseOrder */
  constructor(replay, setAnyResponseOrder) {
    this.#replay = replay;
    this.#setAnyResponseOrder = setAnyResponseOrder;
  }

  /** @param {Version} version @param {AbortSignal} signal */
  async load(version, signal) {
    const exploration = await explore(version.request(), signal);
    const responses = { isOn: version.scenario().anyResponseOrder === true, set: this.#setAnyResponseOrder };
    this.shows = version;
    fill(
      this.element,
      ordersView(exploration, ({ schedule }, name) => this.#replay({ name, schedule }), responses),
    );
  }

  /** A schedule means nothing to other code, so no order can be replayed after an edit. @param {{isStale: boolean}} state */
  follow({ isStale }) {
    this.element.disabled = isStale;
  }
}
