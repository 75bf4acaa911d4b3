/** @import {Exploration, Order} from "../types.js" */
import { button, h } from "../dom.js";
import { heading, number } from "../words.js";

const PAGE = 24;
const MOST_LINES = 12;
const LINES_BEFORE_DIFFERENCE = 3;

/** An order's lines, from just before it leaves the usual one. @param {string[]} lines @param {string[]} usual */
function linesOf(lines, usual) {
  const differs = lines.findIndex((line, i) => line !== usual[i]);
  const first = Math.max(0, Math.min(differs - LINES_BEFORE_DIFFERENCE, lines.length - MOST_LINES));
  const shown = lines.slice(first, first + MOST_LINES);
  const after = lines.length - first - shown.length;
  return [
    h(
      "ol",
      { class: "lines numbered", start: first + 1 },
      shown.map((line, i) => h("li", {}, line === usual[first + i] ? line : h("mark", {}, line))),
    ),
    after > 0 && h("p", { class: "more" }, `and ${number(after)} more`),
    lines.length === 0 && h("p", { class: "empty" }, "Prints nothing"),
  ];
}

/** Every allowed order, as cards. @param {Exploration} exploration @param {(order: Order, name: string) => void} replay */
export function ordersView({ message, orders }, replay) {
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
            from + i === 0 && h("span", { class: "tag good" }, "Usual"),
            order.status !== "completed" && h("span", { class: "tag warning" }, heading(order.status)),
          ),
          linesOf(order.console, orders[0].console),
          h("p", { class: "muted" }, order.because),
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
      h("h2", {}, message),
      h(
        "p",
        { class: "muted" },
        orders.length > 1
          ? "Correct code must work in each. Lines that differ from the usual order are marked."
          : "Loopscope tried each choice that the standards leave to the event loop.",
      ),
    ),
    cards,
    more,
  );
}
