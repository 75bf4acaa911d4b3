const graph = { A: ["B", "C"], B: ["D", "E"], C: ["F"], D: [], E: ["F", "G"], F: ["H"], G: ["I", "J"], H: ["A"], I: [], J: ["K"], K: [] };

function bfs(start) {
  const distance = { [start]: 0 };
  const queue = [start];
  while (queue.length > 0) {
    const node = queue.shift();
    for (const next of graph[node]) {
      if (!(next in distance)) {
        distance[next] = distance[node] + 1;
        queue.push(next);
      }
    }
  }
  return distance;
}
console.log(graph);
console.log(bfs("A"));
