const after = (ms, value) => new Promise((resolve) => setTimeout(() => resolve(value), ms));
const failAfter = (ms, reason) => after(ms).then(() => Promise.reject(reason));

(async function main() {
  console.log(await Promise.all([after(60, "slow"), after(10, "quick"), 3]));
  console.log(await Promise.race([after(80, "tortoise"), after(10, "hare")]));
  console.log(await Promise.allSettled([after(10, { id: 1 }), failAfter(20, "timeout")]));
  try {
    await Promise.any([failAfter(20, "a"), failAfter(10, "b")]);
  } catch (error) {
    console.log(error.name, error.errors);
  }
  const totals = { sum: 0 };
  for (const n of [1, 2, 3]) totals.sum += (await after(1, n)) * (await n);
  console.log(totals);
})();
