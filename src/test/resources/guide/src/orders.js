export function withoutRepeats(orders) {
  return orders.filter((order, index) => orders.findIndex((other) => other.id === order.id) === index);
}
