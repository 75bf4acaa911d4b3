// Gives the compiler the kinds of code that frameworks have: proxies, objects of many shapes and calls into the DOM.
// It runs until it is stopped.
const RAW = Symbol("raw");
const proxies = new WeakMap();
const readers = new WeakMap();
const due = new Set();
let running;

function readersOf(target, key) {
  let byKey = readers.get(target);
  if (!byKey) readers.set(target, (byKey = new Map()));
  if (!byKey.has(key)) byKey.set(key, new Set());
  return byKey.get(key);
}

const traps = {
  get(target, key, receiver) {
    if (key === RAW) return target;
    if (running && typeof key !== "symbol") readersOf(target, key).add(running);
    const value = Reflect.get(target, key, receiver);
    return value !== null && typeof value === "object" ? observe(value) : value;
  },
  set(target, key, value, receiver) {
    const changed = !Object.prototype.hasOwnProperty.call(target, key) || !Object.is(target[key], value);
    if (changed) readersOf(target, key).forEach((reader) => due.add(reader));
    return Reflect.set(target, key, value?.[RAW] ?? value, receiver);
  },
  has: (target, key) => Reflect.has(target, key),
};

function observe(target) {
  if (!Object.isExtensible(target) || Object.prototype.toString.call(target).slice(8, -1) === "Date") return target;
  return proxies.get(target) || proxies.set(target, new Proxy(target, traps)).get(target);
}

function node(type, props) {
  const children = Array.prototype.slice.call(arguments, 2).flat();
  return typeof type === "function" ? type(Object.assign({ children }, props)) : { type, props: props || {}, children };
}

function setProperty(element, name, value) {
  if (/^on[A-Z]/.test(name)) element[name.toLowerCase()] = value;
  else if (name === "style") for (const key in value) element.style[key] = value[key];
  else if (name in element && !name.startsWith("data-")) element[name] = value;
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

function patch(parent, element, before, after) {
  if (typeof after !== "object") {
    if (!element) parent.appendChild(document.createTextNode(after));
    else if (before !== after) element.nodeValue = after;
    return;
  }
  element ||= parent.insertBefore(document.createElement(after.type), null);
  for (const [name, value] of Object.entries(after.props)) {
    if (value !== before?.props[name]) setProperty(element, name, value);
  }
  let child = element.firstChild;
  let i = 0;
  do {
    patch(element, child, before ? before.children[i] : void 0, after.children[i] ?? "");
    child = child && child.nextSibling;
  } while (++i < after.children.length);
}

const state = observe({
  rows: Array.from({ length: 60 }, (_, id) => ({ id, ["field" + (id % 9)]: id / 7, name: "Row " + id.toString(36) })),
  chosen: [],
});

const Cell = ({ children, ...rest }) => node("td", rest, children);

function Row({ row }) {
  const chosen = state.chosen.some((other) => other.id === row.id);
  return node(
    "tr",
    { className: ["row", chosen && "chosen"].filter(Boolean).join(" "), "data-id": row.id, onClick: Row.bind(null) },
    node(Cell, { style: { width: `${row.id}px` } }, row.name.toUpperCase().trim()),
    node(Cell, { "aria-selected": chosen }, (row["field" + (row.id % 9)] * 100).toFixed(1)),
  );
}

let shown;
function render() {
  running = render;
  const rows = state.rows.map((row) => node(Row, { row }));
  const next = node("tbody", null, rows);
  running = undefined;
  patch(document.body, document.querySelector("tbody"), shown, next);
  shown = next;
}

async function main() {
  render();
  for (let turn = 0; ; turn++) {
    state.chosen = state.rows.slice(turn % 30).concat(state.rows.find((row) => row.id === turn % 60));
    state.rows[turn % 60].name = JSON.stringify({ turn });
    await new Promise((resolve) => (turn % 8 ? queueMicrotask(resolve) : setTimeout(resolve)));
    for (const reader of [...due]) due.delete(reader) && reader.apply(undefined, []);
  }
}

main();
