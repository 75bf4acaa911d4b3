// Loads @dagrejs/dagre/dist/dagre.min.js
report(() => {
  const graph = new dagre.graphlib.Graph().setGraph({}).setDefaultEdgeLabel(() => ({}));
  times(180, (node) => graph.setNode(`n${node}`, { width: 40 + below(60), height: 30 }));
  times(270, (edge) => {
    const to = 1 + (edge % 179);
    graph.setEdge(`n${Math.max(0, to - 1 - below(20))}`, `n${to}`);
  });
  dagre.layout(graph);
  return graph.nodes().map((name) => [graph.node(name).x, graph.node(name).y]);
});
