const toppings = ["ham", "olives", "corn", "egg"];
const subsets = [];
for (let mask = 0; mask < 1 << toppings.length; mask++) {
  subsets.push(toppings.filter((_, bit) => mask & (1 << bit)));
}
console.log(subsets);
console.log(Map.groupBy(subsets.slice(0, 6), (s) => s.length));
