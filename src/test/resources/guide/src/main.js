import { withoutRepeats } from "./orders.js";

const orders = Array.from({ length: 3000 }, (_, index) => ({ id: (index * 7919) % 2503 }));

document.querySelector("#sort").addEventListener("click", () => {
  const sorted = withoutRepeats(orders).sort((a, b) => a.id - b.id);
  document.querySelector("#first").textContent = `Order ${sorted[0].id}`;
});
