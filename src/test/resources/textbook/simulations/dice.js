let seed = 2024;
function random() {
  seed = (seed * 16807) % 2147483647;
  return seed / 2147483647;
}
const roll = () => Math.floor(random() * 6) + 1;

const totals = {};
for (let i = 0; i < 2000; i++) {
  const total = roll() + roll();
  totals[total] = totals[total] ? totals[total] + 1 : 1;
}
for (const [total, times] of Object.entries(totals)) {
  console.log(total.padStart(2), "#".repeat(times / 10).padEnd(36), (times / 20).toFixed(1) + "%");
}
let tries = 1;
while (roll() + roll() + roll() !== 18) tries++;
console.log("Three sixes took", tries, "tries");
