const NUMERALS = Object.freeze({ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 });

function toRoman(n) {
  let text = "";
  for (const symbol in NUMERALS) {
    for (; n >= NUMERALS[symbol]; n -= NUMERALS[symbol]) text += symbol;
  }
  return text;
}
const fromRoman = (text) =>
  [...text].reduce((sum, c, i) => sum + (NUMERALS[c] < NUMERALS[text[i + 1]] ? -NUMERALS[c] : NUMERALS[c]), 0);

console.log([4, 9, 14, 40, 90, 400, 1994, 2024, 3888, 12000].map(toRoman));
let wrong = 0;
for (let n = 1; n <= 300; n++) if (fromRoman(toRoman(n)) !== n) wrong++;
console.log("Mistakes:", wrong);
