function* xorshift(state) {
  while (true) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    yield (state >>> 0) / 2 ** 32;
  }
}
const numbers = xorshift(88172645);
let inside = 0;
for (let n = 1; n <= 3000; n++) {
  const x = numbers.next().value;
  const y = numbers.next().value;
  if (x ** 2 + y ** 2 <= 1) inside++;
  if (n % 1000 === 0) console.log("%i points: %f", n, (4 * inside) / n);
}
console.log(numbers);
