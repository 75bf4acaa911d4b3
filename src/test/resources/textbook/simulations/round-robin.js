const queue = [
  { id: "P1", burst: 24 },
  { id: "P2", burst: 3 },
  { id: "P3", burst: 17 },
  { id: "P4", burst: 9 },
].map((p) => ({ ...p, left: p.burst }));
const finished = [];
let clock = 0;
while (queue.length) {
  const job = queue.shift();
  const slice = Math.min(4, job.left);
  clock += slice;
  if ((job.left -= slice) > 0) queue.push(job);
  else {
    const { left, ...rest } = job;
    finished.push({ ...rest, finish: clock, waited: clock - job.burst });
  }
}
console.table(finished);
