// Sends a case's request inputs to its script in real Node, on loopback, and writes their times into the case.
// Run it with Node 24 on a quiet machine: node src/test/servers/record-latencies.js src/test/servers/latencies/*.json
const { fork } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const { setTimeout: sleep } = require("node:timers/promises");

const RUNS = 5;

async function time(port, path, atMs) {
  await sleep(atMs);
  const start = performance.now();
  const socket = net.connect(port, "127.0.0.1");
  socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
  await once(socket, "data");
  socket.destroy();
  return performance.now() - start;
}

// The script must listen on port 0 of 127.0.0.1, and send its port to its parent if it has one.
async function run({ script, inputs }) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/latencies-`);
  fs.writeFileSync(`${folder}/main.js`, script);
  const server = fork(`${folder}/main.js`);
  try {
    const [port] = await once(server, "message");
    const sends = inputs.flatMap(({ path, atMs, count = 1, intervalMs = 0 }) =>
      Array.from({ length: count }, (_, i) => ({ path, atMs: atMs + i * intervalMs })),
    );
    return await Promise.all(sends.sort((a, b) => a.atMs - b.atMs).map(({ path, atMs }) => time(port, path, atMs)));
  } finally {
    server.kill();
    fs.rmSync(folder, { recursive: true });
  }
}

(async () => {
  for (const file of process.argv.slice(2)) {
    const { about, scenario } = JSON.parse(fs.readFileSync(file, "utf8"));
    const runs = [];
    // The first run also warms this client up, so it is left out.
    await run(scenario);
    while (runs.length < RUNS) runs.push(await run(scenario));
    const median = (i) => runs.map((times) => times[i]).sort((a, b) => a - b)[RUNS >> 1];
    const durationsMs = runs[0].map((_, i) => Math.round(median(i) * 10) / 10);
    const recordedWith = `Node ${process.version}, the median of ${RUNS} runs`;
    fs.writeFileSync(file, `${JSON.stringify({ about, scenario, durationsMs, recordedWith }, null, 2)}\n`);
  }
})();
