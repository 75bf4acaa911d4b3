function factorize(n) {
  const factors = new Map();
  let divisor = 2;
  while (n > 1) {
    if (n % divisor === 0) {
      factors.set(divisor, (factors.get(divisor) ?? 0) + 1);
      n /= divisor;
    } else {
      divisor++;
    }
  }
  return factors;
}
function gcd(a, b) {
  while (a !== b) a > b ? (a -= b) : (b -= a);
  return a;
}
for (const n of [1, 360, 65536, 9973, 2 ** 32 + 2 ** 31]) console.log(n, factorize(n));
console.log(gcd(1071, 462), gcd(1000, 3), gcd(7, 7000));
