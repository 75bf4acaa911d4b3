const pairs = new Map([[")", "("], ["]", "["], ["}", "{"]]);
function isBalanced(text) {
  const stack = [];
  for (const ch of text) {
    switch (ch) {
      case "(":
      case "[":
      case "{":
        stack.push(ch);
        break;
      default:
        if (pairs.has(ch) && stack.pop() !== pairs.get(ch)) return false;
    }
  }
  return stack.length === 0;
}
console.table(["{[()]}", "([)]", "((((((((((((x))))))))))))", "(", ""].map((s) => [s, isBalanced(s)]));
console.table(pairs);
