// Runs each program of a JSON file in this process, and prints what each logged, as JSON.
// "beforeExit" is like the main script: ticks follow it, and then the loop starts afresh with its timers.
const { readFileSync } = require("node:fs");

/** @type {{ script: string, module: boolean }[]} */
const programs = JSON.parse(readFileSync(process.argv[2], "utf8"));
/** @type {string[][]} */
const logs = [];

process.on("beforeExit", function startNext() {
  process.removeAllListeners("unhandledRejection").removeAllListeners("uncaughtException");
  const program = programs[logs.length];
  if (!program) {
    process.off("beforeExit", startNext).stdout.write(JSON.stringify(logs));
    return;
  }
  /** @type {string[]} */
  const lines = [];
  logs.push(lines);
  console.log = (...parts) => void lines.push(parts.join(" "));
  // A program that only queues microtasks would leave the loop nothing to wake for. This wakes it, and is gone at once.
  setImmediate(() => {});
  if (program.module) {
    import(`data:text/javascript,${encodeURIComponent(`${program.script}\n// ${logs.length}`)}`);
  } else {
    new Function(program.script)();
  }
});
