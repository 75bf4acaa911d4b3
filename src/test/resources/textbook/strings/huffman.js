const message = "she sells sea shells by the sea shore";
const weights = [...message].reduce((map, c) => map.set(c, (map.get(c) || 0) + 1), new Map());
const nodes = Array.from(weights, ([symbol, weight]) => ({ symbol, weight }));
while (nodes.length > 1) {
  nodes.sort((a, b) => a.weight - b.weight);
  const [left, right] = nodes.splice(0, 2);
  nodes.push({ weight: left.weight + right.weight, left, right });
}
const codes = {};
(function walk(node, code) {
  if (node.symbol) codes[node.symbol] = code;
  else walk(node.left, code + 0), walk(node.right, code + 1);
})(nodes[0], "");
console.log(nodes[0]);
console.log(codes);
