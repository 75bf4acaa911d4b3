var words = "A small program that wraps long lines of text so that each of them fits inside a narrow box on the screen".split(" ");
var WIDTH = 24;
var border = "+";
while (border.length <= WIDTH + 2) border += "-";
console.log(border + "+");
while (words.length) {
  var line = words.shift();
  while (words.length && (line + " " + words[0]).length <= WIDTH) line += " " + words.shift();
  while (line.length < WIDTH) line = line + " ";
  console.log("| " + line.replace(/\b\w/g, (c) => c.toUpperCase()) + " |");
}
console.log(border + "+");
