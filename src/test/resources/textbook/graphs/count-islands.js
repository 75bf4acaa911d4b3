const map = ["11000110", "11000010", "00100000", "00011011", "10011001"].map((row) => row.split(""));

function sink(r, c) {
  if (map[r]?.[c] !== "1") return 0;
  map[r][c] = "~";
  return 1 + sink(r + 1, c) + sink(r - 1, c) + sink(r, c + 1) + sink(r, c - 1);
}

const sizes = [];
for (let r in map) {
  for (let c in map[r]) {
    const size = sink(+r, +c);
    if (size) sizes.push(size);
  }
}
console.log(sizes.length + " islands", sizes);
console.log(map);
