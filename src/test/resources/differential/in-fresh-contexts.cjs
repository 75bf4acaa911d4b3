// Runs each program of a JSON file in a context of its own, one after another, and prints what each logged, as JSON.
const { readFileSync } = require("node:fs");
const { format } = require("node:util");
const vm = require("node:vm");

/** @type {{ script: string, commonJs: boolean }[]} */
const programs = JSON.parse(readFileSync(process.argv[2], "utf8"));
/** @type {string[][]} */
const logs = [];

process.on("uncaughtException", (error) => logs.at(-1).push(`Uncaught ${error}`));

// "beforeExit" is like the main script: ticks follow it, and then microtasks.
process.on("beforeExit", function startNext() {
  const program = programs[logs.length];
  if (!program) {
    process.off("beforeExit", startNext).stdout.write(JSON.stringify(logs));
    return;
  }
  /** @type {string[]} */
  const entries = [];
  logs.push(entries);
  const console = { log: (...values) => void entries.push(format(...values)), debug() {} };
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  Object.assign(context, { console, process, performance, queueMicrotask, setTimeout, Event, EventTarget, URLSearchParams });
  // Without a turn of the loop, a program that only queues microtasks would be the last.
  setImmediate(() => {});
  try {
    if (program.commonJs) vm.compileFunction(program.script, [], { parsingContext: context })();
    else vm.runInContext(program.script, context);
  } catch (error) {
    entries.push(`Uncaught ${error}`);
  }
});
