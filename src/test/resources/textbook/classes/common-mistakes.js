const attempts = [
  () => undefined.length,
  () => { const user = {}; return user.address.street; },
  () => notDeclared + 1,
  () => { const limit = 1; limit++; },
  () => { const list = [1]; list.add(2); },
  () => { early; let early; },
  () => new Array(-1),
  () => [].reduce((a, b) => a + b),
  () => { const forever = () => forever() + 1; forever(); },
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    const show = () => `${error.name}: ${error.message}`;
    console.log(show());
  }
}
console.log("5" + 3, "5" - 3, [] + {}, typeof null, ["1", "2", "3"].map(parseInt));
