const items = [
  { name: "map", weight: 1, value: 15 },
  { name: "tent", weight: 5, value: 40 },
  { name: "stove", weight: 3, value: 22 },
  { name: "water", weight: 4, value: 35 },
];
const capacity = 9;
const dp = Array(items.length + 1).fill().map(() => Array(capacity + 1).fill(0));
for (let i = 1; i <= items.length; i++) {
  const { weight, value } = items[i - 1];
  for (let w = 0; w <= capacity; w++) {
    dp[i][w] = weight > w ? dp[i - 1][w] : Math.max(dp[i - 1][w], dp[i - 1][w - weight] + value);
  }
}
console.table(dp);

const packed = [];
for (let i = items.length, w = capacity; i > 0; i--) {
  if (dp[i][w] !== dp[i - 1][w]) {
    packed.unshift(items[i - 1]);
    w -= items[i - 1].weight;
  }
}
console.log(packed);
