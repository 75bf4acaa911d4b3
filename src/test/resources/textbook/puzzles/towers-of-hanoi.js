const pegs = { A: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1], B: [], C: [] };
let moves = 0;
function hanoi(n, from, to, spare) {
  if (n === 0) return;
  hanoi(n - 1, from, spare, to);
  pegs[to].push(pegs[from].pop());
  if (++moves <= 3) console.log(`Move disk ${n} from ${from} to ${to}`);
  hanoi(n - 1, spare, to, from);
}
hanoi(10, "A", "C", "B");
console.log(moves, pegs);
