const multiply = (A, B) => A.map((row) => B[0].map((_, j) => row.reduce((sum, x, k) => sum + x * B[k][j], 0)));

let power = [[1, 0], [0, 1]];
for (let base = [[1, 1], [1, 0]], n = 70; n > 0; n >>= 1, base = multiply(base, base)) {
  if (n & 1) power = multiply(power, base);
}
console.log(power);

const system = [[2, 1, -1, 8], [-3, -1, 2, -11], [-2, 1, 2, -3]];
for (let i = 0; i < 3; i++) {
  system[i] = system[i].map((x, _, row) => x / row[i]);
  for (let r = 0; r < 3; r++) {
    if (r !== i) system[r] = system[r].map((x, c, row) => x - row[i] * system[i][c]);
  }
}
console.log(system);
