// Hot code with every kind of node that Loopscope puts into a syntax tree, and each way into the host.
class Counter {
  #count = 0;
  async add(step) {
    this.#count += await step;
    return this.#count;
  }
}
const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
const cells = new Int32Array(new SharedArrayBuffer(8));
const setPrototype = Object.prototype.__lookupSetter__('__proto__');
const element = document.createElement('p');
const totals = { a: 0 };

function builtIns(i) {
  const words = ['a', 'b', `c${i}`].map((word) => word.toUpperCase());
  totals[words[0].toLowerCase()] += words.indexOf('B', 1) + Math.pow(i, 0.5) + Math.sin(i) + Math.exp(i % 7);
  Atomics.exchange(cells, 0, i);
  return Number(BigInt(i) ** 3n % 7n) + i ** 0.3 + new Date(i).getTime() + Object.hasOwn(totals, 'b');
}

const collator = new Intl.Collator('en', { numeric: true });
const watched = new Proxy([1, 2], { get: (target, key) => target[key] });

// Each kind of price that is worked out in compiled code.
function priced(i) {
  const list = [...watched.slice(0, 1), i, ...new Set([i, 'b']), ...new Map([[i, 1]]).entries()].flat();
  const { a, ...rest } = Object.assign({}, { ...totals, i, ...Object.fromEntries(Object.entries(totals)) });
  list.unshift(list.splice(1, 1)[0], list.shift());
  for (const key in rest) list.push(key);
  const [, ...others] = list;
  new Proxy(others, {}).unshift(JSON.parse([i]), Object.isFrozen(rest), new Set(others).isSubsetOf(new Set(list)));
  const bytes = Uint8Array.from(Array.from({ length: 3 }, (_, j) => j)).fill(1, 1).sort();
  bytes.set(new Uint8Array(bytes.slice(1)));
  const text = JSON.stringify(JSON.parse(JSON.stringify(list.toSorted()))).normalize().replace(/\d+/g, (digits) => digits.length);
  const words = text.replaceAll('"', '').padEnd(30).split(',').sort(collator.compare);
  return words.findIndex((word) => word.startsWith('b')) + words.lastIndexOf('i') + text.includes('i') + Math.max(...bytes)
    + words.join().localeCompare('b') + String(i).length + Number('1') + new Date('2020-01-01').getDay() + Object.keys(rest).length;
}

function host(i) {
  element.id = `n${i}`;
  setPrototype.call({}, totals);
  const missing = element.missing ?? window['missing'] ?? ('missing' in element);
  return element.id.length + missing + (performance.now() < 0) + (Math.random() > 1) + (Date.now() < 0);
}

function errors(i) {
  try {
    if (i % 50 === 0) null.property;
    if (i % 50 === 1) throw new RangeError(`at ${i}`);
    return i % 400 === 2 ? Function('return 1')() : 0;
  } catch (error) {
    return error.message.length;
  }
}

function* items(i) {
  for (const item of [i, 1.5]) yield item;
}

async function* later() {
  for (let i = 0; i < 400; i++) yield i;
}

async function awaits(counter, i) {
  for (const item of items(i)) totals.a += totals?.[await 'a'] % item || 0;
  return (await i) === 0 || counter.add(
    1,
  );
}

let sum = 0;
for (let i = 0; i < 3000; i++) sum += builtIns(i) + priced(i) + host(i) + errors(i) + fib(i % 6);
const end = performance.now() + 2;
while (performance.now() < end);
(async () => {
  const counter = new Counter();
  for await (const i of later()) sum += await awaits(counter, i);
  for (let i = 0; i < 22000; i++) await i;
  console.log(sum, totals.a, performance.now());
})();
