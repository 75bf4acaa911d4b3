const groups = new Map();
for (const word of ["listen", "google", "silent", "stone", "enlist", "notes", "onset", "tinsel", "cat"]) {
  const key = [...word].sort().join("");
  groups.has(key) ? groups.get(key).push(word) : groups.set(key, [word]);
}
console.log(groups);
console.log([...groups.values()].filter(({ length }) => length > 1));
console.log(groups.entries());
