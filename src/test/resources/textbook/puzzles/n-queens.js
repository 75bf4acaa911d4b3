function solve(n, queens = [], solutions = []) {
  if (queens.length === n) solutions.push([...queens]);
  for (let col = 0; col < n; col++) {
    if (queens.every((c, r) => c !== col && Math.abs(c - col) !== queens.length - r)) {
      queens.push(col);
      solve(n, queens, solutions);
      queens.pop();
    }
  }
  return solutions;
}
const all = solve(6);
console.log(all.length, "solutions", all);
for (const col of all[0]) console.log(". ".repeat(col) + "Q" + " .".repeat(5 - col));
