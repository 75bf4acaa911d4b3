var withVar = [];
for (var i = 0; i < 10; i++) withVar.push(function () { return i; });
const withLet = [];
for (let i = 0; i < 10; i++) withLet.push(() => i);
console.log(withVar.map((f) => f()), withLet.map((f) => f()));

function makeCounter() {
  let count = 0;
  return { increment: () => ++count, get value() { return count; } };
}
const counter = makeCounter();
while (counter.value < 50) counter.increment();
console.log(counter, counter.value);

const curry = (f, ...got) => (got.length >= f.length ? f(...got) : (...more) => curry(f, ...got, ...more));
console.log(curry((a, b, c) => a * b + c)(2)(3, 4), curry, withVar[0]);
