function prefixTable(pattern) {
  const table = new Array(pattern.length).fill(0);
  for (let i = 1, k = 0; i < pattern.length; i++) {
    while (k > 0 && pattern[i] !== pattern[k]) k = table[k - 1];
    if (pattern[i] === pattern[k]) k++;
    table[i] = k;
  }
  return table;
}

const pattern = "abacabab";
const text = "abacabacababacababxabacabab".repeat(3);
const table = prefixTable(pattern);
const matches = [];
let i = 0;
let j = 0;
while (i < text.length) {
  if (text[i] === pattern[j]) {
    i++;
    if (++j === pattern.length) {
      matches.push(i - j);
      j = table[j - 1];
    }
  } else if (j > 0) j = table[j - 1];
  else i++;
}
console.log({ table, matches });
