let changes = [-2, 1, -3, 4, -1, 2, 1, -5, 4, -9, 3, 3, -1, 2, -8];
let best = { sum: -Infinity };
let sum = 0, start = 0;
for (let [i, x] of changes.entries()) {
  if (sum <= 0) {
    sum = 0;
    start = i;
  }
  sum += x;
  if (sum > best.sum) best = { sum, range: [start, i], values: changes.slice(start, i + 1) };
}
console.log(best);
console.log(JSON.stringify(best, null, 2));
