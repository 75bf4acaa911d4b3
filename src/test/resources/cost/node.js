// One API of Node each.

const { createHash, pbkdf2, pbkdf2Sync } = require("node:crypto");
const { EventEmitter, once } = require("node:events");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const { pipeline } = require("node:stream/promises");
const { Worker } = require("node:worker_threads");

const loop = (count, step) => () => {
  for (let i = 0; i < count; i++) step(i);
};
const inTurn = (count, step) => async () => {
  for (let i = 0; i < count; i++) await step(i);
};
const withFile = (work) => fs.writeFileSync("note.txt", prose(20)) ?? work;
const ECHO = "const port = require('worker_threads').parentPort; port.on('message', (data) => port.postMessage(data))";

const programs = {
  nodeClockReads: () => loop(300000, () => performance.now()),
  nodeDateReads: () => loop(300000, () => Date.now()),
  nodeConsoleLines: () => loop(900, (i) => console.log("line", i)),
  nodeImmediates: () => inTurn(10000, () => new Promise(setImmediate)),
  nodeImmediatesAtOnce: () => () => Promise.all(times(30000, () => new Promise(setImmediate))),
  nodeTimers: () => () => Promise.all(times(20000, () => new Promise((done) => setTimeout(done)))),
  nodeTicks: () => inTurn(50000, () => new Promise(process.nextTick)),
  nodeAwaits: () => inTurn(300000, (i) => i),
  nodeEmits: () => {
    const emitter = new EventEmitter().on("ping", () => {});
    return loop(600000, (i) => emitter.emit("ping", i));
  },
  nodeStreams: () => () =>
    pipeline(Readable.from(numbers(40000)), new Writable({ objectMode: true, write: (n, _, done) => done() })),
  nodeSyncReads: () => withFile(loop(3000, () => fs.readFileSync("note.txt"))),
  nodeSyncStats: () => withFile(loop(5000, () => fs.statSync("note.txt"))),
  nodeAsyncReads: () => withFile(inTurn(200, () => fs.promises.readFile("note.txt"))),
  nodeAsyncStats: () => withFile(inTurn(600, () => fs.promises.stat("note.txt"))),
  nodeCallbackStats: () => withFile(inTurn(600, () => new Promise((done) => fs.stat("note.txt", done)))),
  nodeHashes: () => {
    const bytes = Buffer.alloc(1 << 20);
    return loop(20, () => createHash("sha256").update(bytes).digest("hex"));
  },
  nodeKeyDerivation: () => () => pbkdf2Sync("secret", "salt", 60000, 32, "sha256"),
  nodePooledKeyDerivation: () => () => new Promise((done) => pbkdf2("secret", "salt", 60000, 32, "sha256", done)),
  nodeThreadStarts: () => inTurn(3, () => once(new Worker("", { eval: true }), "exit")),
  nodeThreadRoundTrips: () => {
    const worker = new Worker(ECHO, { eval: true });
    return () => inTurn(800, (i) => worker.postMessage(i) ?? once(worker, "message"))().then(() => void worker.terminate());
  },
};
