// Gives the compiler the kinds of code that heavy scenarios have. It runs until it is stopped.
let seed = 1;
const random = (below) => (seed = (Math.imul(seed, 1103515245) + 12345) >>> 1) % below;

class Point {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Point(this.x + other.x, this.y + other.y);
  }
  get length() {
    return Math.sqrt(this.x * this.x + this.y ** 2);
  }
}

class Particle extends Point {
  #mass = 1 + random(9);
  plus(other) {
    return super.plus({ x: other.x / this.#mass, y: Math.abs(other.y) });
  }
}

function objects() {
  let sum = new Point(0, 0.5);
  for (let i = 0; i < 40; i++) sum = (i % 3 ? new Point(i, 1) : new Particle(i, -1)).plus(sum);
  return Math.floor(sum.length);
}

function integers() {
  const cells = new Int32Array(64);
  for (let i = 1; i < cells.length; i++) {
    for (let j = i; j < cells.length; j += i) cells[j] = ((cells[j - 1] << 3) ^ j) & 0xffff;
  }
  return cells[63];
}

function arrays() {
  const rows = Array.from({ length: 20 }, (_, id) => ({ id, score: random(100), tags: [id, id + 1] }));
  return rows
    .filter((row) => row.score > 10)
    .map(({ id, ...rest }) => ({ ...rest, name: `row ${id}` }))
    .sort((a, b) => a.score - b.score)
    .reduce((sum, { tags: [first], name }) => sum + first + name.length, 0);
}

function tokens(text) {
  const found = [];
  for (let at = 0; at < text.length; at++) {
    const start = at;
    switch (text[at]) {
      case " ":
        break;
      case "+":
      case "*":
        found.push({ type: "operator", text: text.charAt(at) });
        break;
      default:
        while (at + 1 < text.length && text.charCodeAt(at + 1) >= 48) at++;
        found.push({ type: "word", text: text.slice(start, at + 1) });
    }
  }
  return found;
}

function strings() {
  let text = "";
  for (const token of tokens("width * " + random(1000) + " + Margin")) text += token.text.toLowerCase() + ",";
  return text.replace(/(\d+),/g, "$1;").split(",").join("").indexOf("margin") + Number(/^[a-z]+\W/.test(text));
}

function collections() {
  const counts = new Map();
  const seen = new Set();
  const byName = {};
  for (let i = 0; i < 20; i++) counts.set("k" + random(8), (counts.get("k" + (i % 8)) ?? 0) + 1);
  for (const [key, count] of counts) byName[key] = seen.add(count).size;
  let sum = 0;
  for (const key in byName) sum += byName[key];
  return sum + Object.keys(byName).length;
}

function insert(node, key) {
  if (node === null) return { key, left: null, right: null };
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}

function* inOrder(node) {
  if (node) {
    yield* inOrder(node.left);
    yield node.key;
    yield* inOrder(node.right);
  }
}

function trees() {
  let root = null;
  for (let i = 0; i < 12; i++) root = insert(root, random(50));
  return Math.max(...inOrder(root));
}

const watched = new Proxy({ count: 0 }, { get: (target, key) => Reflect.get(target, key) });

function calls(...values) {
  const add = (total) => (value) => (total += typeof value === "number" ? value : 0);
  try {
    values.forEach(add(watched.count));
    return add(1).call(null, values instanceof Array ? values.length : 0);
  } finally {
    watched.count = values.pop();
  }
}

async function main() {
  for (let total = 0; total >= 0; total %= 1e6) {
    for (let i = 0; i < 200; i++) {
      total += objects() + integers() + arrays() + strings() + collections() + trees() + calls(i, "a", 2);
    }
    total += await Promise.resolve(JSON.parse(JSON.stringify({ total })).total);
  }
}

main();
