// Asks Node which names it gives script, and rewrites the list by which the missing ones are reported.
// Run it with Node 24: node tools/list-node-apis.mjs
import { writeFileSync } from "node:fs";
import { open } from "node:fs/promises";

const MODULES = `assert assert/strict async_hooks buffer console crypto events fs fs/promises module cluster dgram http http2 https inspector net tls v8 vm
  os path perf_hooks
  process readline readline/promises stream stream/consumers stream/promises stream/web string_decoder timers
  timers/promises tty url util util/types worker_threads
  child_process diagnostics_channel dns dns/promises zlib`.split(/\s+/);
// These load, but have no classes. Names such as dgram's Socket would be taken for net's.
const ONLY_NAMED = ["cluster", "dgram", "http2", "https", "inspector", "tls", "v8", "vm"];
const OF_EVERY_CLASS = ["length", "name", "prototype", "constructor", "arguments", "caller"];

/** @type {Map<string, {parent: string, members: Set<string>}>} */
const types = new Map();

function note(type, parent, names) {
  if (!types.has(type)) types.set(type, { parent, members: new Set() });
  names.filter((name) => !name.startsWith("_")).forEach((name) => types.get(type).members.add(name));
}

const membersOf = (object) => Object.getOwnPropertyNames(object).filter((name) => !OF_EVERY_CLASS.includes(name));

function noteClass(type) {
  if (typeof type !== "function" || !/^[A-Z]\w*$/.test(type.name) || !type.prototype) return;
  const parent = Object.getPrototypeOf(type.prototype)?.constructor;
  // Classes are known by name, and http's Server extends net's. A class that was its own parent would make a cycle.
  if (parent?.name === type.name) noteClass(parent);
  note(`${type.name}.`, "-", membersOf(type));
  note(type.name, parent?.name ?? "-", membersOf(type.prototype));
  noteClass(parent);
}

process.removeAllListeners("warning");
note("global", "-", membersOf(globalThis));
membersOf(globalThis).forEach((name) => noteClass(globalThis[name]));
for (const name of MODULES) {
  const module = process.getBuiltinModule(name);
  const keys = Object.keys(module);
  const functions = keys.filter((key) => typeof module[key] === "function");
  note(`node:${name}()`, "-", functions);
  const objects = keys.filter((key) => typeof module[key] === "object" && module[key] !== null);
  note(`node:${name}{}`, `node:${name}()`, objects);
  note(`node:${name}`, `node:${name}{}`, keys.filter((key) => !functions.includes(key) && !objects.includes(key)));
  if (!ONLY_NAMED.includes(name)) functions.forEach((key) => noteClass(module[key]));
}

const handle = await open(import.meta.filename);
noteClass(handle.constructor);
await handle.close();

const lines = [...types].map(([type, { parent, members }]) => [type, parent, ...members].join(" "));
writeFileSync(
  new URL("../src/main/resources/dev/loopscope/node/builtins/node-apis.txt", import.meta.url),
  `# Node ${process.version}, listed by tools/list-node-apis.mjs\n${lines.join("\n")}\n`,
);

const constants = Object.entries(process.getBuiltinModule("zlib").constants).map((entry) => `${entry.join(" ")}\n`);
writeFileSync(
  new URL("../src/main/resources/dev/loopscope/node/zlib/constants.txt", import.meta.url),
  constants.join(""),
);
