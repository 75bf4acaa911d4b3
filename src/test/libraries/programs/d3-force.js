// Loads d3-dispatch/dist/d3-dispatch.min.js d3-quadtree/dist/d3-quadtree.min.js d3-timer/dist/d3-timer.min.js d3-force/dist/d3-force.min.js
report(() => {
  const nodes = times(400, () => ({ x: below(1000), y: below(1000) }));
  const links = times(399, (index) => ({ source: index + 1, target: below(index + 1) }));
  d3.forceSimulation(nodes)
    .force("link", d3.forceLink(links))
    .force("charge", d3.forceManyBody())
    .force("collide", d3.forceCollide(4))
    .stop()
    .tick(80);
  return nodes.map(({ x, y }) => [Math.round(x), Math.round(y)]);
});
