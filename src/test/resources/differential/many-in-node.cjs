// Runs each script of a JSON file in this process, and prints what each logged, as JSON.
// "beforeExit" is like the main script: ticks follow it, and then the loop starts afresh with its timers.
const { readFileSync } = require("node:fs");

/** @type {string[]} */
const scripts = JSON.parse(readFileSync(process.argv[2], "utf8"));
/** @type {string[][]} */
const logs = [];

process.on("beforeExit", function startNext() {
  process.removeAllListeners("unhandledRejection").removeAllListeners("uncaughtException");
  const script = scripts[logs.length];
  if (!script) {
    process.off("beforeExit", startNext).stdout.write(JSON.stringify(logs));
    return;
  }
  /** @type {string[]} */
  const lines = [];
  logs.push(lines);
  console.log = (...parts) => void lines.push(parts.map(String).join(" "));
  // Without a turn of the loop, a script that only queues microtasks would be the last.
  setImmediate(() => {});
  new Function(script)();
});
