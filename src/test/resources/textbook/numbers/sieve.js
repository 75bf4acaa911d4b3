const LIMIT = 1000;
const isPrime = new Array(LIMIT + 1).fill(true);
isPrime[0] = isPrime[1] = false;
for (let p = 2; p * p <= LIMIT; p++) {
  if (!isPrime[p]) continue;
  for (let multiple = p * p; multiple <= LIMIT; multiple += p) isPrime[multiple] = false;
}
const primes = isPrime.map((yes, n) => yes && n).filter(Boolean);
console.log(primes.length);
console.log(primes);
