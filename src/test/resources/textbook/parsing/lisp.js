const read = (tokens) => {
  const token = tokens.shift();
  if (token !== "(") return isNaN(token) ? Symbol.for(token) : +token;
  const list = [];
  while (tokens[0] !== ")") list.push(read(tokens));
  tokens.shift();
  return list;
};
const run = (x, env) => {
  if (typeof x === "number") return x;
  if (typeof x === "symbol") return env[x.description];
  const [head, a, b, c] = x;
  if (head.description === "if") return run(run(a, env) ? b : c, env);
  if (head.description === "def") return (env[a.description] = run(b, env));
  if (head.description === "fn") return (arg) => run(b, Object.create(env, { [a.description]: { value: arg } }));
  const [fn, ...args] = x.map((part) => run(part, env));
  return fn(...args);
};
const globals = { "+": (a, b) => a + b, "-": (a, b) => a - b, "<": (a, b) => a < b };
for (const line of ["(def fib (fn n (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))", "(fib 11)"]) {
  const tree = read(line.replace(/[()]/g, " $& ").trim().split(/\s+/));
  console.log(tree, "=>", run(tree, globals));
}
