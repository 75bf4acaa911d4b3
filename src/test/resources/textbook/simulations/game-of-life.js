const SIZE = 8;
let grid = Array.from({ length: SIZE }, () => new Array(SIZE).fill(0));
[[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]].forEach(([r, c]) => (grid[r][c] = 1));

function neighbours(r, c) {
  let count = -grid[r][c];
  for (let dr = -1; dr <= 1; dr++) {
    for (let dc = -1; dc <= 1; dc++) count += grid[(r + dr + SIZE) % SIZE][(c + dc + SIZE) % SIZE];
  }
  return count;
}

for (let generation = 1; generation <= 12; generation++) {
  grid = grid.map((row, r) => row.map((alive, c) => +(neighbours(r, c) === 3 || (alive === 1 && neighbours(r, c) === 2))));
  if (generation % 6 === 0) console.log(`Generation ${generation}\n` + grid.map((row) => row.map((x) => (x ? "█" : "·")).join("")).join("\n"));
}
