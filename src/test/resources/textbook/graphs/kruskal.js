const parents = [...Array(14).keys()];
function find(x) {
  while (parents[x] !== x) x = parents[x];
  return x;
}

const edges = [];
for (let a = 0; a < 14; a++) for (let b = a + 1; b < 14; b++) edges.push([a, b, ((a * 17 + b * 29) % 23) + 1]);
edges.sort((x, y) => x[2] - y[2]);

const tree = edges.filter(([a, b]) => {
  if (find(a) === find(b)) return false;
  parents[find(a)] = find(b);
  return true;
});
console.log(tree);
console.log("Total weight:", tree.reduce((sum, [, , w]) => sum + w, 0));
