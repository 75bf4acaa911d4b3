const board = Array.from({ length: 9 }, (_, r) =>
  Array.from({ length: 9 }, (_, c) => ((r * 5 + c * 3) % 7 < 3 ? 0 : ((r * 3 + Math.floor(r / 3) + c) % 9) + 1)),
);

function allowed(row, col, n) {
  for (let i = 0; i < 9; i++) {
    if (board[row][i] === n || board[i][col] === n) return false;
    if (board[row - (row % 3) + ~~(i / 3)][col - (col % 3) + (i % 3)] === n) return false;
  }
  return true;
}

function solve() {
  const at = board.flat().indexOf(0);
  if (at < 0) return true;
  const [row, col] = [Math.trunc(at / 9), at % 9];
  for (let n = 1; n <= 9; n++) {
    if (!allowed(row, col, n)) continue;
    board[row][col] = n;
    if (solve()) return true;
    board[row][col] = 0;
  }
  return false;
}
console.log(solve());
console.log(board);
