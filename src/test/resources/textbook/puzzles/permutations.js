function nextPermutation(a) {
  let i = a.length - 2;
  while (i >= 0 && a[i] >= a[i + 1]) i--;
  if (i < 0) return false;
  let j = a.length - 1;
  while (a[j] <= a[i]) j--;
  [a[i], a[j]] = [a[j], a[i]];
  a.push(...a.splice(i + 1).reverse());
  return true;
}
const digits = [1, 2, 3, 4, 5, 6];
let count = 1;
while (nextPermutation(digits)) count++;
console.log(count, digits);

const permute = (s) => (s.length < 2 ? [s] : [...s].flatMap((c, i) => permute(s.slice(0, i) + s.slice(i + 1)).map((p) => c + p)));
console.log(permute("abcd"));
