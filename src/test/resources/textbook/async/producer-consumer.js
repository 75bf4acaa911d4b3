const buffer = [];
const state = { produced: 0, consumed: 0, sum: 0 };

async function producer() {
  while (state.produced < 150) {
    while (buffer.length >= 4) await null;
    buffer.push(++state.produced);
  }
}
async function consumer() {
  while (state.consumed < 150) {
    await Promise.resolve();
    if (buffer.length === 0) continue;
    state.sum += buffer.shift();
    state.consumed++;
  }
}
setTimeout(() => console.log("The timer runs last"), 0);
Promise.all([producer(), consumer()]).then(() => console.log(state, buffer));
