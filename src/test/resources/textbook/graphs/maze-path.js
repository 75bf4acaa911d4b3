const maze = ["S..#......", ".#.#.####.", ".#...#....", ".#####.###", ".......#.E", "####.#...#"].map((r) => [...r]);
const queue = [{ row: 0, col: 0, previous: null }];
const seen = new Set(["0,0"]);
let goal;
search: for (const cell of queue) {
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const next = { row: cell.row + dr, col: cell.col + dc, previous: cell };
    const tile = (maze[next.row] || [])[next.col];
    if (!tile || tile === "#" || seen.has(`${next.row},${next.col}`)) continue;
    if (tile === "E") {
      goal = next;
      break search;
    }
    seen.add(`${next.row},${next.col}`);
    queue.push(next);
  }
}
console.log(goal);
for (let at = goal.previous; at.previous; at = at.previous) maze[at.row][at.col] = "*";
console.log(maze.map((row) => row.join("")).join("\n"));
