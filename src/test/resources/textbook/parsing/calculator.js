function evaluate(source) {
  const tokens = source.match(/\d+\.?\d*|\S/g);
  let pos = 0;
  function factor() {
    const token = tokens[pos++];
    if (token === "-") return -factor();
    if (token === "(") {
      const value = sum();
      if (tokens[pos++] !== ")") throw new SyntaxError("Expected )");
      return value;
    }
    if (isNaN(token)) throw new SyntaxError(`Unexpected ${token}`);
    return parseFloat(token);
  }
  function product() {
    let value = factor();
    while (tokens[pos] === "*" || tokens[pos] === "/") value = tokens[pos++] === "*" ? value * factor() : value / factor();
    return value;
  }
  function sum() {
    let value = product();
    while (tokens[pos] === "+" || tokens[pos] === "-") value = tokens[pos++] === "+" ? value + product() : value - product();
    return value;
  }
  return sum();
}
for (const s of ["2 + 3 * 4", "1+1+1+1+1+1+1+1+1+1+1+1+1+1", "0.1 + 0.2", "-0 * 5", "1 / 0", "(1 + 2", "2 * * 3"]) {
  try {
    console.log(s, "=", evaluate(s));
  } catch (error) {
    console.log(s, "->", String(error));
  }
}
