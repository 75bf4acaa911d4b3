let pi = 0;
let sign = 1;
for (let k = 1; k < 4000; k += 2) {
  pi += (sign * 4) / k;
  sign = -sign;
}
console.log("pi is about", pi);

let e = 0;
for (let term = 1, n = 1; term > Number.EPSILON; term /= n++) e += term;
console.log("e is about", e);

let guess = 1e6;
while (Math.abs(guess * guess - 2) > 1e-15) guess = (guess + 2 / guess) / 2;
console.log("root 2 is about", guess, Math.SQRT2 - guess);

let tiny = 1;
while (tiny / 2 > 0) tiny /= 2;
console.log("the smallest number is", tiny);
