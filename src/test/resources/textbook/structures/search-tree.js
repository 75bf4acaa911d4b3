function Tree(key) {
  this.key = key;
  this.left = this.right = null;
}
Tree.prototype.insert = function (key) {
  var side = key < this.key ? "left" : "right";
  if (this[side]) this[side].insert(key);
  else this[side] = new Tree(key);
};
function height(node) {
  return node === null ? 0 : 1 + Math.max(height(node.left), height(node.right));
}

var root = new Tree(50);
for (var i = 1; i < 30; i++) root.insert((i * 43) % 101);
console.log(root);

var stack = [], sorted = [], node = root;
while (node || stack.length) {
  for (; node; node = node.left) stack.push(node);
  node = stack.pop();
  sorted.push(node.key);
  node = node.right;
}
console.log(height(root), sorted);
