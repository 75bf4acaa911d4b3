const digit = (n, place) => Math.floor(n / 10 ** place) % 10;

let nums = [170, 45, 75, 90, 802, 24, 2, 66, 1234, 9001, 555, 38];
const rounds = String(Math.max(...nums)).length;
for (let place = 0; place < rounds; place++) {
  const buckets = Array.from({ length: 10 }, () => []);
  for (const n of nums) buckets[digit(n, place)].push(n);
  console.log(`place ${place}`, buckets);
  nums = [].concat(...buckets);
}
console.log(nums);
