const INF = Infinity;
const d = [
  [0, 3, INF, 7, INF],
  [8, 0, 2, INF, INF],
  [5, INF, 0, 1, INF],
  [2, INF, INF, 0, INF],
  [INF, 4, INF, INF, 0],
];
for (let k = 0; k < 5; k++)
  for (let i = 0; i < 5; i++)
    for (let j = 0; j < 5; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
console.log(d);
console.table(d);
