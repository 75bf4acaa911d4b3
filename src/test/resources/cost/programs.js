// The programs that the cost model is fitted to. Each prepares its data, then returns one round of work to time.
// A program whose name ends in "Painted" is timed to the end of the frame that shows its changes.

/** Long tasks are made of large data, which misses caches and fills the heap. Counting its costs needs only a sample. */
let magnification = 1;
let wasMagnified = false;

/** @type {(size: number) => number} */
function large(size) {
  wasMagnified = true;
  return size * magnification;
}

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
/** @type {(length: number) => number[]} */
const numbers = (length) => many(length, (i) => (i * 7919) % 10007);
/** @type {(length: number) => string[]} */
const names = (length) => many(length, (i) => `Person ${((i * 2654435761) % 1e9).toString(36)} Smith`);
/** @type {(length: number) => {id: number, name: string, price: number}[]} */
const rows = (length) => names(length).map((name, id) => ({ id, name, price: (id * id * 37) % 10007 }));

/** @type {(texts: string[]) => HTMLElement} */
function listOf(texts) {
  const list = document.body.appendChild(document.createElement("ul"));
  fill(list, texts);
  return list;
}

/** @type {(list: HTMLElement, texts: string[]) => void} */
function fill(list, texts) {
  for (const text of texts) {
    const item = document.createElement("li");
    item.textContent = text;
    list.appendChild(item);
  }
}

/** @type {Record<string, () => () => unknown>} */
const programs = {
  nothing: () => () => 0,

  counting: () => () => {
    for (let i = 0; i < 100000; i++);
  },
  integerSum: () => () => {
    let sum = 0;
    for (let i = 0; i < 10000; i++) sum = (sum + i * 3) | 0;
    return sum;
  },
  floatSum: () => () => {
    let sum = 0;
    for (let i = 0; i < 10000; i++) sum += i * 0.5;
    return sum;
  },
  squareRoots: () => () => {
    let sum = 0;
    for (let i = 0; i < 5000; i++) sum += Math.sqrt(i);
    return sum;
  },
  sines: () => () => {
    let sum = 0;
    for (let i = 0; i < 3000; i++) sum += Math.sin(i) * Math.log(i + 1);
    return sum;
  },
  randoms: () => () => {
    let sum = 0;
    for (let i = 0; i < 5000; i++) sum += Math.random();
    return sum;
  },
  primes: () => () => {
    let found = 0;
    for (let n = 2; n < 1500; n++) {
      let prime = true;
      for (let d = 2; d * d <= n && prime; d++) prime = n % d !== 0;
      if (prime) found++;
    }
    return found;
  },
  recursion: () => {
    const paths = (x, y) => (x === 0 || y === 0 ? 1 : paths(x - 1, y) + paths(x, y - 1));
    return () => paths(7, 7);
  },
  bubbleSort: () => {
    const source = numbers(100);
    return () => {
      const a = source.slice();
      for (let i = 0; i < a.length; i++) {
        for (let j = 0; j < a.length - i - 1; j++) {
          if (a[j] > a[j + 1]) {
            const larger = a[j];
            a[j] = a[j + 1];
            a[j + 1] = larger;
          }
        }
      }
      return a;
    };
  },
  fieldReads: () => {
    const items = rows(large(3000));
    return () => {
      let total = 0;
      for (const item of items) total += item.price * item.id;
      return total;
    };
  },
  objectsPushed: () => () => {
    const points = [];
    for (let i = 0, n = large(4000); i < n; i++) points.push({ x: i, y: i + 1 });
    return points;
  },
  numbersPushed: () => () => {
    const all = [];
    for (let i = 0, n = large(5000); i < n; i++) all.push(i);
    return all;
  },
  stringsBuilt: () => () => many(large(3000), (i) => "item " + i),
  templates: () => {
    const items = rows(large(2000));
    return () => items.map((item) => `<li id="${item.id}">${item.name}</li>`).join("");
  },

  filterMapReduce: () => {
    const source = numbers(large(5000));
    return () => source.filter((n) => n % 2).map((n) => n * 2).reduce((sum, n) => sum + n, 0);
  },
  arraySearches: () => {
    const source = numbers(large(5000));
    return () => many(20, (i) => source.indexOf(-i - 1));
  },
  arrayCopies: () => {
    const source = numbers(large(5000));
    return () => many(10, (i) => source.slice(i).reverse());
  },
  objectEntries: () => {
    const items = rows(large(1000));
    return () => items.map((item) => Object.keys(item).length + Object.entries(item).length);
  },
  sortByPrice: () => {
    const items = rows(15000);
    return () => items.slice().sort((a, b) => a.price - b.price);
  },
  sortByName: () => {
    const source = names(5000);
    return () => source.slice().sort((a, b) => a.localeCompare(b));
  },
  formatNumbers: () => () => many(100, (i) => (i * 1234.5).toLocaleString()),
  fixedDecimals: () => () => many(large(1000), (i) => (i / 7).toFixed(2) + i.toString(36)),
  countInMap: () => {
    const source = names(large(3000));
    return () => {
      const counts = new Map();
      for (const name of source) counts.set(name, (counts.get(name) ?? 0) + 1);
      return counts;
    };
  },
  lowerCaseSearch: () => {
    const source = names(large(3000));
    return () => source.filter((name) => name.toLowerCase().includes("ab"));
  },
  longTextSearch: () => {
    const text = names(large(3000)).join(" ");
    return () => text.toUpperCase().indexOf("SMITHS");
  },
  splitWords: () => {
    const source = names(large(1000));
    return () => source.map((name) => name.split(" ").length);
  },
  patternTests: () => {
    const source = names(large(2000));
    return () => source.filter((name) => /a[b-f]\d/i.test(name));
  },
  jsonRoundTrip: () => {
    const items = rows(large(1500));
    return () => JSON.parse(JSON.stringify(items));
  },
  awaits: () => async () => {
    for (let i = 0, n = large(3000); i < n; i++) await i;
  },
  promiseChain: () => () => {
    let chain = Promise.resolve(0);
    for (let i = 0, n = large(2000); i < n; i++) chain = chain.then((n) => n + 1);
    return chain;
  },

  clockReads: () => () => many(2000, () => performance.now()),
  consoleLines: () => () => many(200, (i) => console.log("line", i)),
  marks: () => () => {
    for (let i = 0; i < 300; i++) performance.mark("step");
    performance.clearMarks();
  },
  messageTasks: () => {
    const { port1, port2 } = new MessageChannel();
    return () =>
      new Promise((done) => {
        port1.onmessage = ({ data }) => (data < 100 ? port2.postMessage(data + 1) : done(data));
        port2.postMessage(0);
      });
  },
  postedTasks: () => () => Promise.all(many(100, () => scheduler.postTask(() => {}))),
  oneListener: () => {
    const target = new EventTarget();
    target.addEventListener("ping", () => {});
    return () => many(500, () => target.dispatchEvent(new Event("ping")));
  },
  tenListeners: () => {
    const target = new EventTarget();
    many(10, () => target.addEventListener("ping", () => {}));
    return () => many(200, () => target.dispatchEvent(new Event("ping")));
  },

  elementsCreated: () => () => many(1000, () => document.createElement("div")),
  listBuilt: () => {
    const source = names(500);
    return () => fill(document.createElement("ul"), source);
  },
  listParsed: () => {
    const html = names(500).map((name) => `<li class="row"><b>${name}</b></li>`).join("");
    return () => (document.createElement("ul").innerHTML = html);
  },
  attributesSet: () => {
    const items = [...listOf(names(500)).children];
    let round = 0;
    return () => items.forEach((item) => item.setAttribute("data-round", String(round++)));
  },
  stylesSet: () => {
    const items = [...listOf(names(500)).children];
    let round = 0;
    return () => items.forEach((item) => (item.style.width = (round++ % 701) + "px"));
  },
  treeRead: () => {
    const list = listOf(names(1000));
    return () => {
      let count = 0;
      for (let item = list.firstChild; item; item = item.nextSibling) count += item.nodeType;
      return count;
    };
  },
  selectorsRun: () => {
    const list = listOf(names(1000));
    return () => many(5, () => list.querySelectorAll("ul > li").length);
  },

  colorsRecomputed: () => {
    const items = [...listOf(names(500)).children];
    let round = 0;
    return () => {
      round++;
      items.forEach((item) => (item.style.color = round % 2 ? "red" : "blue"));
      return getComputedStyle(items[0]).color;
    };
  },
  listLaidOut: () => {
    const list = listOf([]);
    const source = names(500);
    return () => {
      list.textContent = "";
      fill(list, source);
      return list.offsetHeight;
    };
  },
  shortRowsLaidOut: () => () => {
    document.body.innerHTML = many(500, (i) => `<div>${i}</div>`).join("");
    return document.body.offsetHeight;
  },
  paragraphsLaidOut: () => {
    const html = many(30, (i) => `<p>${i} ${names(50).join(" ")}</p>`).join("");
    return () => (document.body.innerHTML = html) && document.body.offsetHeight;
  },
  oneBoxThrashed: () => {
    const item = listOf(names(1)).children[0];
    return () => many(50, (i) => (item.style.width = 300 + i + "px") && item.offsetWidth);
  },
  longListThrashed: () => {
    const items = [...listOf(names(500)).children].slice(0, 10);
    let round = 0;
    return () => items.map((item) => (item.style.width = 300 + (round++ % 401) + "px") && item.offsetWidth);
  },
  cleanGeometryRead: () => {
    const items = [...listOf(names(500)).children];
    return () => items.map((item) => item.offsetTop);
  },
  oneTextPainted: () => {
    const item = listOf(names(1)).children[0];
    let round = 0;
    return () => (item.textContent = "round " + round++);
  },
  colorsPainted: () => {
    const items = [...listOf(names(500)).children];
    let round = 0;
    return () => round++ + items.map((item) => (item.style.color = round % 2 ? "red" : "blue")).length;
  },
  longListPainted: () => {
    const list = listOf([]);
    const source = names(500);
    return () => (list.innerHTML = source.map((name) => `<li>${name}</li>`).join(""));
  },
};

/** @type {() => Promise<unknown>} */
const inFrame = () => new Promise(requestAnimationFrame);

/** @type {() => Promise<unknown>} */
const inNextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });

/**
 * Prepares a program on an empty page and runs it once. Then runs it again, between two calls of `tick`.
 * @type {(name: string, rounds: number, tick: () => number) => Promise<number>}
 */
async function timeRounds(name, rounds, tick) {
  document.body.textContent = "";
  const round = programs[name]();
  await round();
  await inFrame();
  await inFrame();
  const start = tick();
  for (let i = 0; i < rounds; i++) globalThis.kept = await round();
  if (name.endsWith("Painted")) await inNextTask();
  return tick() - start;
}

/**
 * The CPU time that the page's main thread has used, in milliseconds. Unlike a clock, it stands still while other
 * processes run.
 * @type {() => number}
 */
function cpuMs() {
  const request = new XMLHttpRequest();
  request.open("GET", "/cpu", false);
  request.send();
  return Number(request.responseText) / 1e6;
}

/**
 * The quickest that a round of each program ran, in milliseconds. The first pass only finds how many rounds fill a sample.
 * @type {(passes: number) => Promise<Record<string, number>>}
 */
async function quickestRounds(passes) {
  const sampleMs = 8;
  const quickest = {};
  const roundsOf = {};
  let overheadMs = Infinity;
  for (let i = 0; i < 20; i++) overheadMs = Math.min(overheadMs, await timeRounds("nothing", 1, cpuMs));
  magnification = 30;
  for (let pass = 0; pass < passes; pass++) {
    for (const name of Object.keys(programs)) {
      const rounds = roundsOf[name] ?? 1;
      wasMagnified = false;
      const ms = Math.max((await timeRounds(name, rounds, cpuMs)) - overheadMs, 0.05) / rounds;
      roundsOf[name] = name.endsWith("Painted") ? 1 : Math.ceil(sampleMs / Math.max(ms, 0.001));
      if (pass > 0) quickest[name] = Math.min(ms / (wasMagnified ? magnification : 1), quickest[name] ?? Infinity);
    }
  }
  return quickest;
}
