const NEXT = { read: 'parse', parse: 'check', check: 'store', store: 'done' };
const job = { state: 'read', paused: false, queued: false };

function schedule(delay = 0) {
  if (job.queued || job.state === 'done') return;
  job.queued = true;
  scheduler.postTask(step, { delay });
}

function step() {
  job.queued = false;
  if (job.paused) return;
  console.log(job.state);
  doWork(job.state);
  job.state = NEXT[job.state];
  schedule();
}

document.querySelector('#pause').addEventListener('click', () => {
  job.paused = !job.paused;
  console.log(job.paused ? 'paused before' : 'resumed at', job.state);
  if (!job.paused) schedule();
});

schedule(200);
