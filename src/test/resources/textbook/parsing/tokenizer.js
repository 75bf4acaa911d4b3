const source = 'let total = price * 1.2 + 5; if (total >= 100) print("too much");';
const pattern = /\s*(?:(?<number>\d+(?:\.\d+)?)|(?<word>[a-z]+)|(?<string>"[^"]*")|(?<symbol>[<>=]=?|\S))/y;
const tokens = [];
let match;
while ((match = pattern.exec(source)) !== null) {
  const [type, text] = Object.entries(match.groups).find(([, value]) => value);
  tokens.push({ type, text, end: pattern.lastIndex });
}
console.log(tokens);
console.log("2024-03-09".match(/(?<year>\d{4})-(\d\d)/));
