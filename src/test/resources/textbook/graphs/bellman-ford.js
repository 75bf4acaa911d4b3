var N = 25;
var edges = [];
for (var v = N - 2; v >= 0; v--) edges.push({ from: v, to: v + 1, weight: (v % 4) - 1 });

var dist = Array(N).fill(Infinity);
dist[0] = 0;
var changed;
do {
  changed = false;
  edges.forEach(function (e) {
    if (dist[e.from] + e.weight < dist[e.to]) {
      dist[e.to] = dist[e.from] + e.weight;
      changed = true;
    }
  });
} while (changed);
console.log(dist);
