function binarySearch(sorted, target) {
  let low = 0;
  let high = sorted.length - 1;
  let steps = 0;
  while (low <= high) {
    steps++;
    const mid = Math.floor((low + high) / 2);
    if (sorted[mid] === target) return { found: true, index: mid, steps };
    if (sorted[mid] < target) low = mid + 1;
    else high = mid - 1;
  }
  return { found: false, index: -1, steps };
}
const evens = [];
for (let i = 0; i < 5000; i++) evens[i] = 2 * i;
for (const target of [0, 4998, 7777, 9998]) console.log(target, "->", binarySearch(evens, target));
