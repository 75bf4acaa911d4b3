// Computation as people write it. Every third program also runs in Node.

const programs = {
  counting: () => () => {
    for (let i = 0; i < 3e7; i++);
  },
  integerSum: () => () => {
    let sum = 0;
    for (let i = 0; i < 1e7; i++) sum = (sum + i * 3) | 0;
    return sum;
  },
  harmonicSum: () => () => {
    let sum = 0;
    for (let i = 1; i < 6e6; i++) sum += 1 / i;
    return sum;
  },
  squareRoots: () => () => {
    let sum = 0;
    for (let i = 0; i < 4e6; i++) sum += Math.sqrt(i);
    return sum;
  },
  sines: () => () => {
    let sum = 0;
    for (let i = 0; i < 7e5; i++) sum += Math.sin(i) * Math.log(i + 1);
    return sum;
  },
  monteCarlo: () => () => {
    let inside = 0;
    for (let i = 0; i < 1e6; i++) {
      const x = Math.random();
      const y = Math.random();
      if (x * x + y * y < 1) inside++;
    }
    return inside;
  },
  trialDivision: () => () => {
    const isPrime = (n) => {
      for (let d = 2; d * d <= n; d++) if (n % d === 0) return false;
      return true;
    };
    let found = 0;
    for (let n = 2; n < 200000; n++) if (isPrime(n)) found++;
    return found;
  },
  sieve: () => () => {
    const crossed = new Uint8Array(2e6);
    let found = 0;
    for (let n = 2; n < crossed.length; n++) {
      if (crossed[n]) continue;
      found++;
      for (let multiple = n * 2; multiple < crossed.length; multiple += n) crossed[multiple] = 1;
    }
    return found;
  },
  collatz: () => () => {
    let longest = 0;
    for (let start = 1; start < 40000; start++) {
      let steps = 0;
      for (let n = start; n !== 1; steps++) n = n % 2 === 0 ? n / 2 : 3 * n + 1;
      longest = Math.max(longest, steps);
    }
    return longest;
  },
  latticePaths: () => () => {
    const paths = (x, y) => (x === 0 || y === 0 ? 1 : paths(x - 1, y) + paths(x, y - 1));
    return paths(12, 12);
  },
  hanoi: () => () => {
    let moves = 0;
    function move(count, from, to, spare) {
      if (count === 0) return;
      move(count - 1, from, spare, to);
      moves++;
      move(count - 1, spare, to, from);
    }
    move(21, 0, 1, 2);
    return moves;
  },
  queens: () => () => {
    const columns = [];
    const isSafe = (row, column) => {
      for (let r = 0; r < row; r++) {
        if (columns[r] === column || Math.abs(columns[r] - column) === row - r) return false;
      }
      return true;
    };
    const place = (row) => {
      if (row === 9) return 1;
      let count = 0;
      for (let column = 0; column < 9; column++) {
        if (isSafe(row, column)) {
          columns[row] = column;
          count += place(row + 1);
        }
      }
      return count;
    };
    return place(0) + place(0);
  },
  smallHelpers: () => () => {
    const clamp = (x, low, high) => (x < low ? low : x > high ? high : x);
    const mix = (a, b, share) => a + (b - a) * share;
    const square = (x) => x * x;
    let sum = 0;
    for (let i = 0; i < 1.5e6; i++) sum += clamp(mix(square(i % 100), 50, 0.25), 10, 900);
    return sum;
  },
  vectorClass: () => () => {
    class Vector {
      constructor(x, y) {
        this.x = x;
        this.y = y;
      }
      plus(other) {
        return new Vector(this.x + other.x, this.y + other.y);
      }
      scaled(factor) {
        return new Vector(this.x * factor, this.y * factor);
      }
    }
    let at = new Vector(0.5, 0.5);
    const speed = new Vector(1.5, 2.5);
    for (let i = 0; i < 8e5; i++) at = at.plus(speed.scaled(0.01));
    return at;
  },
  particles: () => {
    const all = times(3000, () => ({ x: below(800) + 0.5, y: below(600) + 0.5, dx: 1.5, dy: -0.5 }));
    const step = (particle) => {
      particle.x += particle.dx;
      particle.y += particle.dy;
      if (particle.x < 0 || particle.x > 800) particle.dx = -particle.dx;
      if (particle.y < 0 || particle.y > 600) particle.dy = -particle.dy;
    };
    return () => {
      for (let frame = 0; frame < 400; frame++) for (const particle of all) step(particle);
    };
  },
  nearestPairs: () => {
    const points = times(1500, () => ({ x: below(1e4) / 7, y: below(1e4) / 7 }));
    const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
    return () =>
      points.map((point) => {
        let best = Infinity;
        for (const other of points) if (other !== point) best = Math.min(best, distance(point, other));
        return best;
      });
  },
  mandelbrot: () => () => {
    let total = 0;
    for (let row = 0; row < 250; row++) {
      for (let column = 0; column < 300; column++) {
        let [x, y, turns] = [0, 0, 0];
        while (turns < 150 && x * x + y * y < 4) {
          const next = x * x - y * y + column / 100 - 2;
          y = 2 * x * y + row / 125 - 1;
          x = next;
          turns++;
        }
        total += turns;
      }
    }
    return total;
  },
  matrixProduct: () => {
    const [a, b] = times(2, () => times(170, () => times(170, () => below(100) / 3)));
    return () =>
      a.map((row) => {
        const product = [];
        for (let j = 0; j < 170; j++) {
          let sum = 0;
          for (let k = 0; k < 170; k++) sum += row[k] * b[k][j];
          product.push(sum);
        }
        return product;
      });
  },
  boxBlur: () => {
    const size = 500;
    const source = new Uint8ClampedArray(size * size).map((_, i) => i * 31);
    return () => {
      const blurred = new Uint8ClampedArray(source.length);
      for (let y = 1; y < size - 1; y++) {
        for (let x = 1; x < size - 1; x++) {
          let sum = 0;
          for (let dy = -1; dy < 2; dy++) for (let dx = -1; dx < 2; dx++) sum += source[(y + dy) * size + x + dx];
          blurred[y * size + x] = sum / 9;
        }
      }
      return blurred;
    };
  },
  life: () => {
    let cells = times(100, () => times(100, () => below(2)));
    const at = (x, y) => cells[(y + 100) % 100][(x + 100) % 100];
    const next = (alive, x, y) => {
      let around = -alive;
      for (let dy = -1; dy < 2; dy++) for (let dx = -1; dx < 2; dx++) around += at(x + dx, y + dy);
      return around === 3 || (alive && around === 2) ? 1 : 0;
    };
    return () => times(16, () => (cells = cells.map((row, y) => row.map((alive, x) => next(alive, x, y)))));
  },
  editDistance: () => {
    const all = names(7000);
    function distance(a, b) {
      let above = Array.from({ length: b.length + 1 }, (_, i) => i);
      for (let i = 1; i <= a.length; i++) {
        const row = [i];
        for (let j = 1; j <= b.length; j++) {
          row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
        }
        above = row;
      }
      return above[b.length];
    }
    return () => all.filter((name) => distance(name, "kimlor hanjel") < 8);
  },
  knapsack: () => {
    const items = times(300, () => ({ weight: 1 + below(90), worth: below(500) }));
    return () => {
      const best = new Array(12000).fill(0);
      for (const { weight, worth } of items) {
        for (let room = best.length - 1; room >= weight; room--) {
          best[room] = Math.max(best[room], best[room - weight] + worth);
        }
      }
      return best.at(-1);
    };
  },
  bubbleSort: () => {
    const a = numbers(2500);
    return () => {
      for (let i = 0; i < a.length; i++) {
        for (let j = 0; j < a.length - i - 1; j++) {
          if (a[j] > a[j + 1]) [a[j], a[j + 1]] = [a[j + 1], a[j]];
        }
      }
    };
  },
  mergeSort: () => {
    const source = numbers(60000);
    function sorted(list) {
      if (list.length < 2) return list;
      const left = sorted(list.slice(0, list.length >> 1));
      const right = sorted(list.slice(list.length >> 1));
      const merged = [];
      let [i, j] = [0, 0];
      while (i < left.length && j < right.length) merged.push(left[i] < right[j] ? left[i++] : right[j++]);
      return merged.concat(left.slice(i), right.slice(j));
    }
    return () => sorted(source);
  },
  binaryHeap: () => {
    const source = numbers(80000);
    const heap = [];
    const swap = (i, j) => {
      const kept = heap[i];
      heap[i] = heap[j];
      heap[j] = kept;
    };
    const add = (value) => {
      for (let i = heap.push(value) - 1; i > 0 && heap[(i - 1) >> 1] > heap[i]; i = (i - 1) >> 1) swap(i, (i - 1) >> 1);
    };
    const take = () => {
      swap(0, heap.length - 1);
      const least = heap.pop();
      for (let i = 0, child = 1; child < heap.length; i = child, child = 2 * i + 1) {
        if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
        if (heap[i] <= heap[child]) break;
        swap(i, child);
      }
      return least;
    };
    return () => source.forEach(add) ?? source.map(take);
  },
  searchTree: () => {
    const source = numbers(60000);
    const insert = (node, key) => {
      if (!node) return { key, left: null, right: null };
      if (key < node.key) node.left = insert(node.left, key);
      else node.right = insert(node.right, key);
      return node;
    };
    const height = (node) => (node ? 1 + Math.max(height(node.left), height(node.right)) : 0);
    return () => height(source.reduce(insert, null));
  },
  shortLivedTrees: () => () => {
    const grow = (depth) => (depth ? { left: grow(depth - 1), right: grow(depth - 1) } : { left: null, right: null });
    const size = (tree) => (tree.left ? 1 + size(tree.left) + size(tree.right) : 1);
    return times(150, () => size(grow(12)));
  },
  breadthFirst: () => {
    const links = times(50000, () => times(4, () => below(50000)));
    return () =>
      times(3, (start) => {
        const seen = new Set([start]);
        const queue = [start];
        for (const node of queue) for (const next of links[node]) if (!seen.has(next)) queue.push(next) && seen.add(next);
        return seen.size;
      });
  },
  wordTrie: () => {
    const all = names(15000);
    return () => {
      const root = {};
      for (const name of all) {
        let node = root;
        for (const letter of name) node = node[letter] ??= {};
        node.ends = true;
      }
      return root;
    };
  },
  checksum: () => {
    const text = prose(1500);
    return () =>
      times(30, (hash) => {
        for (let i = 0; i < text.length; i++) hash = (hash * 31 + text.charCodeAt(i)) >>> 0;
        return hash;
      });
  },
  tokenizer: () => {
    const code = javaScript(1200);
    const isLetter = (c) => (c >= "a" && c <= "z") || (c >= "A" && c <= "Z");
    return () => {
      const tokens = [];
      for (let at = 0; at < code.length; ) {
        const start = at++;
        if (code[start] === " " || code[start] === "\n") continue;
        if (isLetter(code[start])) while (isLetter(code[at])) at++;
        tokens.push({ text: code.slice(start, at), start });
      }
      return tokens;
    };
  },
  shapeAreas: () => {
    const kinds = times(6, (sides) => {
      const Shape = class {
        area() {
          return this.size * this.size * sides;
        }
      };
      return () => Object.assign(new Shape(), { size: below(50) });
    });
    const shapes = times(5000, () => pick(kinds)());
    return () => times(200, () => shapes.reduce((sum, shape) => sum + shape.area(), 0));
  },
  treeInterpreter: () => {
    const grow = (depth) =>
      depth === 0
        ? pick([{ type: "number", value: 2 }, { type: "name", name: "x" }])
        : { type: pick(["sum", "difference", "larger"]), left: grow(depth - 1), right: grow(depth - 1) };
    const tree = grow(10);
    function evaluate(node, scope) {
      switch (node.type) {
        case "number":
          return node.value;
        case "name":
          return scope[node.name];
        case "sum":
          return evaluate(node.left, scope) + evaluate(node.right, scope);
        case "difference":
          return evaluate(node.left, scope) - evaluate(node.right, scope);
        default:
          return Math.max(evaluate(node.left, scope), evaluate(node.right, scope));
      }
    }
    return () => times(700, (x) => evaluate(tree, { x }));
  },
  joinByFind: () => {
    const all = orders(2200);
    return () => all.map((one) => all.find((other) => other.id === all.length - 1 - one.id).customer);
  },
  reportPipeline: () => {
    const all = orders(8000);
    return () =>
      times(20, (least) =>
        all
          .filter((one) => one.paid && one.cents > least)
          .map((one) => ({ id: one.id, count: one.items.reduce((sum, item) => sum + item.count, 0) }))
          .reduce((sum, one) => sum + one.count, 0),
      );
  },
  groupInObject: () => {
    const all = orders(8000);
    return () =>
      times(20, () => {
        const groups = {};
        for (const one of all) (groups[one.items[0].name] ??= []).push(one.cents);
        return Object.values(groups).length;
      });
  },
  deepCopy: () => {
    const all = orders(3000);
    const copy = (value) => {
      if (typeof value !== "object") return value;
      if (Array.isArray(value)) return value.map(copy);
      const made = {};
      for (const key in value) made[key] = copy(value[key]);
      return made;
    };
    return () => times(10, () => copy(all).length);
  },
  deepEquality: () => {
    const all = orders(3000);
    const twin = JSON.parse(JSON.stringify(all));
    const equal = (a, b) => (typeof a === "object" ? Object.keys(a).every((key) => equal(a[key], b[key])) : a === b);
    return () => times(10, () => equal(all, twin));
  },
  reducerUpdates: () => {
    let state = { orders: orders(2000), changes: 0 };
    const toggle = (id) => ({
      ...state,
      orders: state.orders.map((one) => (one.id === id ? { ...one, paid: !one.paid } : one)),
      changes: state.changes + 1,
    });
    return () => times(900, (id) => (state = toggle(id)).changes);
  },
  csvExport: () => {
    const all = orders(8000);
    return () =>
      times(8, () => {
        let text = "";
        for (const one of all) text += one.id + "," + one.customer + "," + one.city + "," + one.cents + "\n";
        return text.length;
      });
  },
  htmlTemplates: () => {
    const all = orders(6000);
    const item = ({ name, count }) => `<li>${count} of ${name}</li>`;
    return () => times(6, () => all.map((one) => `<h3>${one.customer}</h3>${one.items.map(item).join("")}`).join(""));
  },
  wordFrequency: () => {
    const text = prose(12000);
    return () => {
      const counts = new Map();
      for (const one of text.toLowerCase().split(/\W+/)) counts.set(one, (counts.get(one) ?? 0) + 1);
      return [...counts].sort((a, b) => b[1] - a[1]).slice(0, 10);
    };
  },
  generatorChain: () => () => {
    function* upTo(end) {
      for (let i = 0; i < end; i++) yield i;
    }
    function* doubled(source) {
      for (const n of source) yield n * 2;
    }
    let sum = 0;
    for (const n of doubled(upTo(400000))) sum += n;
    return sum;
  },
  closureCounters: () => () => {
    const adder = (step) => (value) => value + step;
    const compose = (f, g) => (value) => g(f(value));
    let sum = 0;
    for (let i = 0; i < 500000; i++) sum = compose(adder(i & 3), adder(1))(sum);
    return sum;
  },
  emitterFanOut: () => {
    const listeners = {};
    let heard = 0;
    times(40, (i) => (listeners["topic" + (i % 4)] ??= []).push(({ size }) => (heard += size + i)));
    const emit = (topic, ...details) => listeners[topic].forEach((listener) => listener(...details));
    const topics = Object.keys(listeners);
    return () => times(100000, (size) => emit(topics[size % 4], { size: size % 9 }));
  },
  pointsKept: () => () => {
    const points = [];
    for (let i = 0; i < 400000; i++) points.push({ x: i, y: i + 1 });
    return points;
  },
  asyncSteps: () => async () => {
    const step = async (n) => n + 1;
    let n = 0;
    while (n < 200000) n = await step(n);
  },
};
