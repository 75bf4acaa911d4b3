const history = [];
const cart = new Proxy({}, {
  get: (items, name) => items[name] ?? 0,
  set(items, name, quantity) {
    if (!Number.isInteger(quantity)) throw new RangeError(`${quantity} is not a whole number`);
    history.push(name);
    return Reflect.set(items, name, quantity);
  },
});
while (cart.eggs < 24) cart.eggs += 2;
cart["brown bread"]++;
try {
  cart.milk = 0.5;
} catch (e) {
  console.log(e.name + ": " + e.message);
}
console.log({ ...cart }, history.length, new Set(history));
