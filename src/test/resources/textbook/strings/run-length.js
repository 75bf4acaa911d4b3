function lookAndSay(s) {
  let out = "";
  let i = 0;
  while (i < s.length) {
    let run = 1;
    while (s[i + run] === s[i]) run++;
    out += run + s[i];
    i += run;
  }
  return out;
}
const terms = ["1"];
while (terms.length < 14) terms.push(lookAndSay(terms[terms.length - 1]));
console.log(terms);
console.log(lookAndSay("W".repeat(30) + "B" + "W".repeat(12)));
