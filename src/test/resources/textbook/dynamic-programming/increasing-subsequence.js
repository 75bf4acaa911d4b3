const seq = [3, 10, 2, 1, 20, 4, 6, 21, 7, 8, 30, 9, 11, 5, 12];
const best = seq.map((n) => [n]);
for (let i = 1; i < seq.length; i++) {
  for (let j = 0; j < i; j++) {
    if (seq[j] < seq[i] && best[j].length >= best[i].length) best[i] = best[j].concat(seq[i]);
  }
}
console.log(best);
console.log("Longest: %j", best.toSorted((a, b) => b.length - a.length)[0]);
