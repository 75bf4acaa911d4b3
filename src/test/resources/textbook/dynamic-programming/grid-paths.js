function paths(rows, cols) {
  if (rows === 1 || cols === 1) return 1;
  return paths(rows - 1, cols) + paths(rows, cols - 1);
}
for (let n = 2; n <= 8; n += 2) console.log(`${n}x${n}:`, paths(n, n));

const row = Array(40).fill(1n);
for (let r = 1; r < 40; r++) for (let c = 1; c < 40; c++) row[c] += row[c - 1];
console.log("40x40:", row[39], row.slice(0, 8));
