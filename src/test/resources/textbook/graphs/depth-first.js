class Graph {
  constructor() {
    this.adjacency = new Map();
  }
  addEdge(a, b) {
    for (const [from, to] of [[a, b], [b, a]]) {
      if (!this.adjacency.has(from)) this.adjacency.set(from, new Set());
      this.adjacency.get(from).add(to);
    }
    return this;
  }
  dfs(node, visited = new Set()) {
    visited.add(node);
    this.adjacency.get(node).forEach((next) => visited.has(next) || this.dfs(next, visited));
    return visited;
  }
}
const g = new Graph().addEdge(1, 2).addEdge(1, 3).addEdge(2, 4).addEdge(4, 5).addEdge(3, 5).addEdge(6, 7);
console.log(g);
console.log(g.dfs(1), g.dfs(7));
console.log(g.adjacency.keys());
