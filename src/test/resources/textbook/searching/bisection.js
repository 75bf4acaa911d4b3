const f = (x) => x * x * x - x - 2;
let lo = 1;
let hi = 2;
let iterations = 0;
while (hi - lo > 1e-12) {
  const mid = (lo + hi) / 2;
  if (f(lo) * f(mid) <= 0) hi = mid;
  else lo = mid;
  iterations += 1;
}
console.log("root:", lo, "after", iterations, "iterations");
console.log("error:", f(lo).toExponential(3));
