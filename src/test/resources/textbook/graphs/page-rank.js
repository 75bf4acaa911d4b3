const links = { a: ["b", "c"], b: ["c"], c: ["a"], d: ["c", "a"] };
const pages = Object.keys(links);
let rank = Object.fromEntries(pages.map((p) => [p, 1 / pages.length]));
let delta = 1;
while (delta > 1e-9) {
  const next = Object.fromEntries(pages.map((p) => [p, 0.15 / pages.length]));
  for (const p of pages) for (const q of links[p]) next[q] += (0.85 * rank[p]) / links[p].length;
  delta = pages.reduce((sum, p) => sum + Math.abs(next[p] - rank[p]), 0);
  rank = next;
}
console.log(rank);
console.table(rank);
