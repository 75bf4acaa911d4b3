const precedence = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 3 };
const output = [];
const operators = [];
for (const token of "3 + 4 * 2 / ( 1 - 5 ) ^ 2 ^ 3".split(" ")) {
  if (/\d/.test(token)) output.push(Number(token));
  else if (token === "(") operators.push(token);
  else if (token === ")") {
    while (operators.at(-1) !== "(") output.push(operators.pop());
    operators.pop();
  } else {
    while (token !== "^" && precedence[operators.at(-1)] >= precedence[token]) output.push(operators.pop());
    operators.push(token);
  }
}
while (operators.length) output.push(operators.pop());
console.log(precedence, output);

const apply = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b, "^": Math.pow };
const stack = [];
output.forEach((t) => stack.push(typeof t === "number" ? t : apply[t](...stack.splice(-2))));
console.log(apply, stack);
