const n = 7;
const matrix = [...Array(n)].map(() => Array(n));
console.log(matrix[0]);
let r = 0, c = 0, dr = 0, dc = 1;
for (let value = 1; value <= n * n; value++) {
  matrix[r][c] = value;
  if (r + dr < 0 || r + dr >= n || c + dc < 0 || c + dc >= n || matrix[r + dr][c + dc]) [dr, dc] = [dc, -dr];
  r += dr;
  c += dc;
  if (value === 15) console.log(matrix);
}
console.log(matrix);
