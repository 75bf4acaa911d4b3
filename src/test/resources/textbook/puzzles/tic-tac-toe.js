const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const board = ["X", null, null, null, "O", null, null, null, "X"];
const winner = () => ["X", "O"].find((p) => LINES.some((line) => [...line].every((i) => board[i] === p)));

function minimax(player) {
  if (winner()) return { score: -1 };
  let best = { score: board.includes(null) ? -Infinity : 0 };
  board.forEach((cell, move) => {
    if (cell) return;
    board[move] = player;
    const score = -minimax(player === "X" ? "O" : "X").score;
    board[move] = null;
    if (score > best.score) best = { move, score };
  });
  return best;
}
const choice = minimax("O");
board[choice.move] = "O";
console.log(choice, board);
