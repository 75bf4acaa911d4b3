let exact = 1n;
let rough = 1;
for (let i = 1; i <= 100; i++) {
  exact *= BigInt(i);
  rough *= i;
  if (i % 25 === 0 || i === 21) console.log(i, { exact, rough });
}
let digitSum = 0n;
for (let rest = exact; rest > 0n; rest /= 10n) digitSum += rest % 10n;
console.log("Sum of the digits of 100!:", digitSum);
