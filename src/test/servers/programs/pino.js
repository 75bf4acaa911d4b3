const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const pino = require("pino");
const ask = require("./ask.js");

const options = { base: null, timestamp: false, redact: ["user.password"], serializers: { err: (error) => error.message } };
const logger = pino(options, pino.destination({ sync: true }));
logger.info({ user: { name: "Ada", password: "secret" } }, "hello %s", "world");
logger.debug("hidden");
logger.child({ part: "db" }).error(new Error("broken"));
pino({}, { write: (line) => console.log(Object.keys(JSON.parse(line)).join()) }).info("keys");

const server = http.createServer((request, response) => {
  const { method, url } = pino.stdSerializers.req(request);
  logger.info({ method, url }, "request");
  response.end("ok");
});
server.listen(0, async () => {
  await ask(server, "GET", "/a");
  server.close();
  const file = `${fs.mkdtempSync(`${os.tmpdir()}/pino-`)}/log`;
  const destination = pino.destination({ dest: file, sync: false });
  pino(options, destination).warn("to a file");
  destination.end();
  await once(destination, "close");
  console.log(fs.readFileSync(file, "utf8").trim());
  pino(options).info("to the default destination");
  setTimeout(() => {
    const transport = pino.transport({ target: "pino/file", options: { destination: 1 } });
    pino(options, transport).info("through a worker thread");
  }, 50);
});
