const trie = {};
for (const word of ["car", "card", "care", "cat", "do", "dog"]) {
  let node = trie;
  for (const letter of word) node = node[letter] ||= {};
  node.$ = true;
}
function* complete(node, prefix) {
  for (const key in node) {
    if (key === "$") yield prefix;
    else yield* complete(node[key], prefix + key);
  }
}
console.log(trie);
console.log(JSON.stringify(trie));
console.log([...complete(trie.c.a, "ca")]);
