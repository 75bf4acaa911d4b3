const QUIET_MS = 250;
let busyUntil = 0;

addEventListener('keydown', (event) => {
  busyUntil = performance.now() + QUIET_MS;
  console.log('key', event.key);
});

async function indexAll() {
  for (const name of documents) {
    await scheduler.yield();
    if (performance.now() < busyUntil) {
      console.log('backing off');
      while (performance.now() < busyUntil) await sleep(Math.ceil(busyUntil - performance.now()));
      console.log('indexing again');
    }
    index(name);
  }
  console.log('all indexed');
}

scheduler.postTask(indexAll, { priority: 'background' });
