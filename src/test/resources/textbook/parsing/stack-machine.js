const program = [
  ["push", 1], ["load", "n"], ["jumpIfZero", 10], ["load", "n"], ["mul"],
  ["load", "n"], ["push", 1], ["sub"], ["store", "n"], ["jump", 1], ["halt"],
];
const vm = { pc: 0, stack: [], memory: { n: 22 }, running: true };
const instructions = {
  push: (x) => vm.stack.push(x),
  load: (name) => vm.stack.push(vm.memory[name]),
  store(name) { vm.memory[name] = vm.stack.pop(); },
  mul() { vm.stack.push(vm.stack.pop() * vm.stack.pop()); },
  sub() { vm.stack.push(-vm.stack.pop() + vm.stack.pop()); },
  jump(to) { vm.pc = to; },
  jumpIfZero(to) { if (vm.stack.pop() === 0) vm.pc = to; },
  halt() { vm.running = false; },
};
while (vm.running) {
  const [op, argument] = program[vm.pc++];
  instructions[op](argument);
}
console.log(vm);
