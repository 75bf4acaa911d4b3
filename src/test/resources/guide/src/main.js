import { sortByCustomer } from "./orders.js";

const orders = Array.from({ length: 5000 }, (_, index) => ({ customer: `Shop ${(index * 7919) % 5003}` }));

document.querySelector("#sort").addEventListener("click", () => {
  document.querySelector("#first").textContent = sortByCustomer(orders)[0].customer;
});
