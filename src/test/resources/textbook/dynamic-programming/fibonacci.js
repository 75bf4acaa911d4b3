function slow(n) {
  if (n <= 1) return n;
  return slow(n - 1) + slow(n - 2);
}

let calls = 0;
function counted(n) {
  calls++;
  return n < 2 ? n : counted(n - 1) + counted(n - 2);
}

function memoized(n, memo = {}) {
  return n < 2 ? n : (memo[n] ??= memoized(n - 1, memo) + memoized(n - 2, memo));
}

console.log(slow(18));
console.log(counted(17), "took", calls, "calls");
console.log(memoized(78), memoized(79), memoized(120));
