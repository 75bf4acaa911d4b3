// Adds one to a binary number, again and again, until it needs another digit.
const rules = {
  right: { 0: ["0", 1, "right"], 1: ["1", 1, "right"], _: ["_", -1, "carry"] },
  carry: { 0: ["1", 1, "right"], 1: ["0", -1, "carry"], _: ["1", 0, "halt"] },
};
const machine = { tape: ["0", "0", "0", "0", "0", "0"], head: 0, state: "right" };
while (machine.state != "halt") {
  const [write, move, next] = rules[machine.state][machine.tape[machine.head] ?? "_"];
  machine.tape[machine.head] = write;
  machine.head += move;
  machine.state = next;
}
console.log(rules);
console.log(machine);
