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
  quickSort: () => {
    const all = numbers(200000);
    const sort = (a, low, high) => {
      if (low >= high) return;
      const pivot = a[(low + high) >> 1];
      let i = low;
      let j = high;
      while (i <= j) {
        while (a[i] < pivot) i++;
        while (a[j] > pivot) j--;
        if (i <= j) {
          const kept = a[i];
          a[i++] = a[j];
          a[j--] = kept;
        }
      }
      sort(a, low, j);
      sort(a, i, high);
    };
    return () => sort(all, 0, all.length - 1);
  },
  ackermann: () => () => {
    function ack(m, n) {
      if (m === 0) return n + 1;
      if (n === 0) return ack(m - 1, 1);
      return ack(m - 1, ack(m, n - 1));
    }
    return times(8, () => ack(3, 7));
  },
  coinChange: () => () => {
    const coins = [1, 2, 5, 10, 20, 50];
    function ways(amount, from) {
      if (amount === 0) return 1;
      let count = 0;
      for (let i = from; i < coins.length; i++) {
        if (coins[i] <= amount) count += ways(amount - coins[i], i);
      }
      return count;
    }
    return ways(170, 0);
  },
  permutations: () => () => {
    function permute(items) {
      if (items.length <= 1) return [items];
      return items.flatMap((item, i) => permute([...items.slice(0, i), ...items.slice(i + 1)]).map((rest) => [item, ...rest]));
    }
    return permute([1, 2, 3, 4, 5, 6, 7, 8]).length;
  },
  sudoku: () => () => {
    const cells = [..."800000000003600000070090200050007000000045700000100030001000068008500010090000400"].map(Number);
    function fits(at, digit) {
      const row = Math.floor(at / 9);
      const column = at % 9;
      const corner = (row - (row % 3)) * 9 + column - (column % 3);
      for (let i = 0; i < 9; i++) {
        if (cells[row * 9 + i] === digit || cells[i * 9 + column] === digit) return false;
        if (cells[corner + Math.floor(i / 3) * 9 + (i % 3)] === digit) return false;
      }
      return true;
    }
    function solve() {
      const at = cells.indexOf(0);
      if (at < 0) return true;
      for (let digit = 1; digit <= 9; digit++) {
        if (fits(at, digit)) {
          cells[at] = digit;
          if (solve()) return true;
        }
      }
      cells[at] = 0;
      return false;
    }
    return solve();
  },
  ticTacToe: () => () => {
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
    const board = Array(9).fill(0);
    function won(player) {
      for (const line of lines) if (board[line[0]] === player && board[line[1]] === player && board[line[2]] === player) return true;
      return false;
    }
    function best(player, left) {
      if (won(-player)) return -1;
      if (left === 0) return 0;
      let score = -1;
      for (let i = 0; i < 9; i++) {
        if (board[i] === 0) {
          board[i] = player;
          score = Math.max(score, -best(-player, left - 1));
          board[i] = 0;
        }
      }
      return score;
    }
    return best(1, 9);
  },
  greatestDivisors: () => () => {
    const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
    let coprime = 0;
    for (let a = 1; a < 900; a++) for (let b = 1; b < 900; b++) if (gcd(a, b) === 1) coprime++;
    return coprime;
  },
  modularPowers: () => () => {
    let total = 0;
    for (let base = 2; base < 40000; base++) {
      let power = 1;
      for (let i = 0; i < 30; i++) power = (power * base) % 1000000007;
      total += power;
    }
    return total;
  },
  randomWalk: () => () => {
    let state = 1;
    const next = () => (state = (state * 1664525 + 1013904223) >>> 0) / 2 ** 32;
    let position = 0;
    let furthest = 0;
    for (let i = 0; i < 2e6; i++) {
      position += next() < 0.5 ? -1 : 1;
      furthest = Math.max(furthest, Math.abs(position));
    }
    return furthest;
  },
  digitSums: () => () => {
    let lucky = 0;
    for (let n = 0; n < 1e6; n++) {
      let sum = 0;
      for (let rest = n; rest > 0; rest = Math.floor(rest / 10)) sum += rest % 10;
      if (sum === 27) lucky++;
    }
    return lucky;
  },
  fizzBuzz: () => () => {
    const lines = [];
    for (let i = 1; i <= 5e5; i++) lines.push(i % 15 === 0 ? "FizzBuzz" : i % 3 === 0 ? "Fizz" : i % 5 === 0 ? "Buzz" : String(i));
    return lines.length;
  },
  palindromes: () => {
    const all = times(80000, word);
    return () => all.filter((one) => one === one.split("").reverse().join("")).length;
  },
  anagrams: () => {
    const all = times(30000, word);
    return () => {
      const groups = new Map();
      for (const one of all) {
        const key = [...one].sort().join("");
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(one);
      }
      return groups.size;
    };
  },
  caesarCipher: () => {
    const text = prose(9000);
    return () => {
      let out = "";
      for (let i = 0; i < text.length; i++) {
        const code = text.charCodeAt(i);
        out += code >= 97 && code <= 122 ? String.fromCharCode(((code - 84) % 26) + 97) : text[i];
      }
      return out.length;
    };
  },
  fuzzyFilter: () => {
    const all = names(20000);
    const score = (query, name) => {
      let matched = 0;
      let points = 0;
      for (let i = 0; i < name.length && matched < query.length; i++) {
        if (name[i] === query[matched]) {
          matched++;
          points += i === 0 || name[i - 1] === " " ? 3 : 1;
        }
      }
      return matched === query.length ? points : 0;
    };
    return () =>
      ["b", "ba", "bac", "bace", "bacen", "bacena"].map((query) =>
        all
          .map((name) => ({ name, points: score(query, name) }))
          .filter((hit) => hit.points > 0)
          .sort((a, b) => b.points - a.points)
          .slice(0, 20),
      );
  },
  formValidation: () => {
    const rows = orders(40000);
    const rules = {
      customer: (value) => (value.trim().length < 12 ? "is too short" : null),
      city: (value) => (/^[a-z]+$/.test(value) ? null : "must be letters"),
      cents: (value) => (Number.isInteger(value) && value >= 1000 ? null : `must be at least 1000, not ${value}`),
      items: (value) => (value.every((item) => item.count < 9) ? null : "has too many of one item"),
    };
    return () =>
      rows.map((row) => {
        const errors = [];
        for (const [field, check] of Object.entries(rules)) {
          const message = check(row[field]);
          if (message) errors.push({ field, message });
        }
        return errors;
      });
  },
  pivotTable: () => {
    const rows = orders(60000);
    return () => {
      const table = {};
      for (const { city, paid, items, cents } of rows) {
        const line = (table[city] ??= {});
        for (const { count } of items) {
          const column = `${paid ? "paid" : "due"}-${count}`;
          line[column] = (line[column] ?? 0) + cents;
        }
      }
      return table;
    };
  },
  treeFromList: () => {
    const flat = times(60000, (id) => ({ id, parent: id === 0 ? null : below(id), label: word() }));
    return () => {
      const nodes = new Map(flat.map((row) => [row.id, { ...row, children: [] }]));
      for (const node of nodes.values()) nodes.get(node.parent)?.children.push(node);
      const size = (node) => node.children.reduce((sum, child) => sum + size(child), 1);
      return size(nodes.get(0));
    };
  },
  shortestPaths: () => {
    const size = 220;
    const distance = times(size, (i) => times(size, (j) => (i === j ? 0 : 1 + below(500))));
    return () => {
      for (let k = 0; k < size; k++) {
        for (let i = 0; i < size; i++) {
          for (let j = 0; j < size; j++) {
            if (distance[i][k] + distance[k][j] < distance[i][j]) distance[i][j] = distance[i][k] + distance[k][j];
          }
        }
      }
    };
  },
  floodFill: () => {
    const size = 700;
    const pixels = Uint8Array.from({ length: size * size }, (_, at) => (at > 5 * size && below(6) === 0 ? 1 : 0));
    return () => {
      const stack = [[0, 0]];
      while (stack.length > 0) {
        const [x, y] = stack.pop();
        if (x < 0 || y < 0 || x >= size || y >= size || pixels[y * size + x] !== 0) continue;
        pixels[y * size + x] = 2;
        stack.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
      }
    };
  },
  greyscale: () => {
    const pixels = new Uint8ClampedArray(1920 * 1080 * 4).fill(120);
    return () => {
      for (let i = 0; i < pixels.length; i += 4) {
        const grey = 0.299 * pixels[i] + 0.587 * pixels[i + 1] + 0.114 * pixels[i + 2];
        pixels[i] = pixels[i + 1] = pixels[i + 2] = grey;
      }
    };
  },
  movingAverage: () => {
    const prices = numbers(60000).map((cents) => cents / 100);
    return () =>
      prices.map((_, i) => {
        const window = prices.slice(Math.max(0, i - 49), i + 1);
        return window.reduce((sum, price) => sum + price, 0) / window.length;
      });
  },
  clusters: () => {
    const points = times(20000, () => [below(1000) / 3, below(1000) / 3]);
    return () => {
      let centres = points.slice(0, 8);
      for (let round = 0; round < 15; round++) {
        const sums = centres.map(() => ({ x: 0, y: 0, count: 0 }));
        for (const [x, y] of points) {
          let nearest = 0;
          let least = Infinity;
          centres.forEach((centre, i) => {
            const squared = (x - centre[0]) ** 2 + (y - centre[1]) ** 2;
            if (squared < least) {
              least = squared;
              nearest = i;
            }
          });
          sums[nearest].x += x;
          sums[nearest].y += y;
          sums[nearest].count++;
        }
        centres = sums.map(({ x, y, count }) => [x / count, y / count]);
      }
      return centres;
    };
  },
  orbits: () => {
    const bodies = times(60, () => ({ x: below(999) / 7, y: below(999) / 7, vx: 0.1, vy: 0.1, mass: 1.5 + below(9) }));
    return () => {
      for (let step = 0; step < 800; step++) {
        for (const body of bodies) {
          for (const other of bodies) {
            const dx = other.x - body.x;
            const dy = other.y - body.y;
            const squared = dx * dx + dy * dy + 1;
            const pull = other.mass / (squared * Math.sqrt(squared));
            body.vx += dx * pull;
            body.vy += dy * pull;
          }
          body.x += body.vx * 0.01;
          body.y += body.vy * 0.01;
        }
      }
    };
  },
  binarySearches: () => {
    const sorted = times(5000, (i) => i * 3);
    function indexOf(wanted) {
      let low = 0;
      let high = sorted.length - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (sorted[middle] === wanted) return middle;
        if (sorted[middle] < wanted) low = middle + 1;
        else high = middle - 1;
      }
      return -1;
    }
    return () => {
      let found = 0;
      for (let i = 0; i < 5e5; i++) if (indexOf(i % 15000) >= 0) found++;
      return found;
    };
  },
  linkedQueue: () => () => {
    class Queue {
      #head = null;
      #tail = null;
      size = 0;
      add(value) {
        const node = { value, next: null };
        if (this.#tail) this.#tail.next = node;
        else this.#head = node;
        this.#tail = node;
        this.size++;
      }
      take() {
        const { value, next } = this.#head;
        this.#head = next;
        if (!next) this.#tail = null;
        this.size--;
        return value;
      }
    }
    const queue = new Queue();
    let sum = 0;
    for (let i = 0; i < 2e6; i++) {
      queue.add(i % 100);
      if (queue.size > 500) sum += queue.take();
    }
    return sum;
  },
  unionFind: () => {
    const count = 100000;
    const edges = times(400000, () => [below(count), below(count)]);
    return () => {
      const parent = times(count, (i) => i);
      function root(at) {
        while (parent[at] !== at) at = parent[at] = parent[parent[at]];
        return at;
      }
      for (const [a, b] of edges) parent[root(a)] = root(b);
      return parent.filter((one, i) => one === i).length;
    };
  },
  stackMachine: () => () => {
    const code = [0, 0, 0, 1, 1, 2, 0, 8e5, 3, 4, 2, 5];
    const stack = [];
    for (let at = 0; ; ) {
      switch (code[at++]) {
        case 0:
          stack.push(code[at++]);
          break;
        case 1:
          stack.push(stack.pop() + stack.pop());
          break;
        case 2:
          stack.push(stack[stack.length - 1]);
          break;
        case 3:
          stack.push(stack.pop() > stack.pop() ? 1 : 0);
          break;
        case 4:
          at = stack.pop() ? code[at] : at + 1;
          break;
        default:
          return stack.pop();
      }
    }
  },
  virtualTrees: () => {
    const rows = orders(1500);
    const h = (tag, props, ...children) => ({ tag, props, children });
    const view = (chosen) =>
      h("ul", {}, ...rows.map((row) => h("li", { key: row.id, className: row.id === chosen ? "on" : "" }, h("b", {}, row.city), row.note)));
    function changes(before, after) {
      if (typeof before === "string") return before === after ? 0 : 1;
      let count = 0;
      for (const name in after.props) if (before.props[name] !== after.props[name]) count++;
      for (let i = 0; i < after.children.length; i++) count += changes(before.children[i], after.children[i]);
      return count;
    }
    return () => times(40, (i) => changes(view(i), view(i + 1)));
  },
  logLines: () => {
    const lines = times(40000, () => `10.0.${below(9)}.${below(255)} GET /${word()}/${below(999)} ${pick([200, 200, 404, 500])} ${below(900)}ms`);
    return () => {
      const slow = new Map();
      for (const line of lines) {
        const [address, , path, status, took] = line.split(" ");
        if (status !== "200" || parseInt(took, 10) > 500) slow.set(address, path.slice(1, path.lastIndexOf("/")));
      }
      return slow.size;
    };
  },
  bookingClashes: () => {
    const bookings = times(3000, () => {
      const start = below(500000);
      return { room: below(20), start, end: start + 30 + below(90) };
    });
    const overlap = (a, b) => a.room === b.room && a.start < b.end && b.start < a.end;
    return () => bookings.filter((one) => bookings.some((other) => other !== one && overlap(one, other))).length;
  },
  memoisedPaths: () => () => {
    const known = new Map();
    function paths(x, y) {
      if (x === 0 || y === 0) return 1;
      const key = x + "," + y;
      if (!known.has(key)) known.set(key, paths(x - 1, y) + paths(x, y - 1));
      return known.get(key);
    }
    return paths(220, 220);
  },
  runLengths: () => {
    const pixels = times(1e6, (i) => ((i >> 3) % 3 === 0 ? below(2) : 1));
    return () => {
      const runs = [];
      for (const value of pixels) {
        const last = runs[runs.length - 1];
        if (last && last.value === value) last.count++;
        else runs.push({ value, count: 1 });
      }
      return runs.length;
    };
  },
  cyclicChecks: () => {
    const bytes = Uint8Array.from(numbers(300000));
    return () => {
      let crc = -1;
      for (let round = 0; round < 3; round++) {
        for (let i = 0; i < bytes.length; i++) {
          crc ^= bytes[i];
          for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
        }
      }
      return crc;
    };
  },
  loanSchedules: () => () =>
    times(1500, (i) => {
      const rate = (2 + i / 500) / 1200;
      const payment = (250000 * rate) / (1 - Math.pow(1 + rate, -360));
      const months = [];
      for (let month = 1, owed = 250000; month <= 360; month++) {
        const interest = Math.round(owed * rate * 100) / 100;
        owed -= payment - interest;
        months.push({ month, interest, owed });
      }
      return months.reduce((sum, { interest }) => sum + interest, 0);
    }),
  middlewareChain: () => {
    const layers = times(10, (i) => (request, next) => {
      request.seen += i;
      return request.path.startsWith("/admin") && i === 5 ? 403 : next();
    });
    const handle = (request, at = 0) => (at < layers.length ? layers[at](request, () => handle(request, at + 1)) : 200);
    return () => times(120000, (i) => handle({ path: i % 9 ? "/shop" : "/admin", seen: 0 }));
  },
};
