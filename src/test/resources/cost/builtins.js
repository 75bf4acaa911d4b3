// One built-in of the language each. Every third program also runs in Node.

/** Makes the data, and then does the step with it that many times. */
const repeating = (count, make, step) => () => {
  const data = make();
  return () => {
    let last;
    for (let i = 0; i < count; i++) last = step(data, i);
    return last;
  };
};

/** Makes a list, and then does the step with each of its items, that many times over. */
const withEach = (count, make, step) => repeating(count, make, (list) => list.map(step));

const programs = {
  numberIndexOf: repeating(3000, () => numbers(20000), (list) => list.indexOf(-1)),
  stringIncludes: repeating(600, () => names(4000), (list) => list.includes("nobody at all")),
  arraySlice: repeating(4000, () => numbers(5000), (list) => list.slice(1)),
  arrayConcat: repeating(3000, () => numbers(3000), (list) => list.concat(list)),
  arraySpread: repeating(2000, () => numbers(4000), (list, i) => [...list, i]),
  arrayUnshift: repeating(16000, () => [], (list, i) => list.unshift(i)),
  arraySplice: repeating(8000, () => orders(4000), (list) => list.splice(5, 0, list.pop())),
  arrayJoin: repeating(150, () => names(5000), (list) => list.join(", ")),
  arrayFrom: repeating(100, () => ({ length: 4000 }), (size) => Array.from(size, (_, i) => i)),
  arrayFlat: repeating(60, () => times(1000, () => numbers(6)), (lists) => lists.flat()),
  filterMapReduce: repeating(80, () => numbers(10000), (all) => all.filter((n) => n % 2).map((n) => n * 2).reduce((a, b) => a + b)),
  arraySome: repeating(500, () => orders(4000), (all) => all.some((one) => one.cents < 0)),
  arrayForEach: repeating(400, () => orders(4000), (all) => all.forEach((one) => one.cents++)),
  sortByField: repeating(6, () => orders(8000), (all) => all.toSorted((a, b) => a.cents - b.cents)),
  sortAsText: repeating(3, () => names(20000), (all) => all.toSorted()),
  sortByLocale: repeating(3, () => names(8000), (all) => all.toSorted((a, b) => a.localeCompare(b))),
  sortByCollator: repeating(2, () => names(6000), (all) => all.toSorted(new Intl.Collator("en", { numeric: true }).compare)),
  typedSort: repeating(4, () => Float64Array.from(numbers(60000)), (all) => all.toSorted()),
  objectKeys: withEach(100, () => orders(3000), (one) => Object.keys(one).length),
  objectEntries: withEach(40, () => orders(3000), (one) => Object.entries(one).length),
  objectAssign: withEach(50, () => orders(3000), (one) => Object.assign({}, one)),
  objectSpread: withEach(80, () => orders(3000), (one) => ({ ...one, paid: true })),
  objectFromEntries: withEach(20, () => orders(3000).map(Object.entries), (pairs) => Object.fromEntries(pairs)),
  mapOfNumbers: repeating(400000, () => new Map(), (map, i) => map.set(i % 20000, i)),
  mapOfStrings: repeating(30, () => names(10000), (all) => all.reduce((map, name) => map.set(name, 1), new Map())),
  setFromArray: repeating(40, () => numbers(10000), (all) => new Set(all)),
  weakMapReads: repeating(60, () => [new WeakMap(), orders(5000)], ([map, all]) => all.map((one) => map.get(one) ?? map.set(one, 1))),
  proxyReads: repeating(500000, () => new Proxy({ a: 1 }, { get: (target, key) => Reflect.get(target, key) }), (proxy) => proxy.a),
  lowerCaseSearch: withEach(40, () => names(8000), (name) => name.toLowerCase().includes("ab")),
  longTextSearch: repeating(150, () => prose(2000), (text) => text.indexOf("nobody")),
  stringSplit: withEach(30, () => times(3000, () => words(6)), (line) => line.split(" ")),
  stringSlice: withEach(100, () => names(5000), (name) => name.slice(2, 8).trim()),
  stringReplace: withEach(20, () => times(3000, () => words(6)), (line) => line.replaceAll(" ", "-")),
  stringPad: withEach(50, () => numbers(5000), (n) => String(n).padStart(9, "0")),
  normalize: withEach(20, () => names(4000).map((name) => name + "é"), (name) => name.normalize("NFD")),
  uriEncoding: withEach(20, () => times(3000, () => words(4)), (line) => encodeURIComponent(line)),
  patternTests: withEach(50, () => names(8000), (name) => /a[b-f]\d/i.test(name)),
  patternReplace: repeating(20, () => prose(1000), (text) => text.replace(/[aeiou]+/g, (found) => found.length)),
  patternCompile: withEach(1, () => names(3000), (name) => new RegExp(`^${name}\\b`, "i").test("ba ce")),
  fixedDecimals: withEach(20, () => numbers(5000), (n) => (n / 7).toFixed(2)),
  parseNumbers: withEach(50, () => numbers(5000).map((n) => `${n}.5`), (text) => parseFloat(text)),
  localeNumbers: withEach(8, () => numbers(5000), (n) => n.toLocaleString()),
  parseDates: withEach(20, () => numbers(4000).map((n) => new Date(n * 1e6).toISOString()), (text) => new Date(text)),
  isoDates: withEach(10, () => numbers(4000).map((n) => new Date(n * 1e6)), (date) => date.toISOString()),
  jsonParse: repeating(15, () => JSON.stringify(orders(2000)), (text) => JSON.parse(text)),
  jsonStringify: repeating(30, () => orders(2000), (all) => JSON.stringify(all)),
  structuredCloning: repeating(4, () => orders(2000), (all) => structuredClone(all)),
  bigFactorial: repeating(9000, () => ({ product: 1n }), (all, i) => (all.product *= BigInt(i + 1))),
  errorsMade: repeating(10000, () => "failed", (message) => new Error(message)),
  promiseChain: repeating(150000, () => ({ end: Promise.resolve(0) }), (chain) => (chain.end = chain.end.then((n) => n + 1))),
  promiseAll: repeating(1, () => numbers(100000), (all) => Promise.all(all.map(async (n) => n))),
};
