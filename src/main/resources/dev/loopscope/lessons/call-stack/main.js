function price(item) {
  console.log('price');
  return item.cents * item.count;
}

function checkout(item) {
  console.log('checkout starts');
  setTimeout(() => console.log('receipt'), 0);
  const total = price(item);
  console.log('checkout ends');
  return total;
}

console.log('total', checkout({ cents: 250, count: 3 }));
