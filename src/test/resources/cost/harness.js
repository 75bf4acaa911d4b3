// How the timed programs run. Each prepares its data, and returns the work to time. They also have libraries/inputs.js.

const numbers = (count) => times(count, () => below(1000000));
const names = (count) => times(count, () => `${word()} ${word()}`);
const orders = (count) => times(count, order);

/** Does the work once, in a task of its own and in a fresh engine, as a user's code meets it. */
function timeOnce(prepare) {
  const work = prepare();
  const due = typeof whenStill === "object" ? whenStill : Promise.resolve();
  globalThis.tookMs = due.then(() => new Promise((done) => setTimeout(done, 5))).then(async () => {
    console.log("begin");
    const start = performance.now();
    globalThis.kept = await work();
    const ms = performance.now() - start;
    console.log(`took ${ms}`);
    return ms;
  });
}

/** Does the work at each click on a button, and tells it how many came before. */
function timeClicks(prepare) {
  document.body.innerHTML = "<button id=go>Go</button><main></main>";
  const work = prepare(document.querySelector("main"));
  let clicks = 0;
  document.querySelector("#go").addEventListener("click", () => work(clicks++));
}

/** The same work before each program, which tells how fast the machine is just then. */
function referenceMs() {
  const start = performance.now();
  const rows = Array.from({ length: 12000 }, (_, id) => ({ id, name: `row ${(id * 7919) % 10007}` }));
  const byName = new Map(JSON.parse(JSON.stringify(rows)).map((row) => [row.name, row]));
  let hash = 0;
  for (const name of [...byName.keys()].sort()) {
    for (let i = 0; i < 200; i++) hash = (Math.imul(hash, 31) + name.charCodeAt(i % name.length)) | 0;
  }
  globalThis.kept = hash;
  return performance.now() - start;
}
