const coins = [1, 2, 5, 10, 20, 50];
const ways = new Array(201).fill(0);
ways[0] = 1;
for (const coin of coins) {
  for (let amount = coin; amount <= 200; amount++) ways[amount] += ways[amount - coin];
}
console.log(ways);

let change = 487;
const used = {};
for (let i = coins.length - 1; i >= 0; i--) {
  while (change >= coins[i]) {
    change -= coins[i];
    used[coins[i]] = (used[coins[i]] || 0) + 1;
  }
}
console.log(used);
