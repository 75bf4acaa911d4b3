export function sortByCustomer(orders) {
  return orders.toSorted((a, b) => a.customer.localeCompare(b.customer, "en", { numeric: true }));
}
