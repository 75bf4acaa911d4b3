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
for (let i = 0; i < 3000; i++) sum += builtIns(i) + host(i) + errors(i) + fib(i % 6);
const end = performance.now() + 2;
while (performance.now() < end);
(async () => {
  const counter = new Counter();
  for await (const i of later()) sum += await awaits(counter, i);
  for (let i = 0; i < 22000; i++) await i;
  console.log(sum, totals.a, performance.now());
})();
