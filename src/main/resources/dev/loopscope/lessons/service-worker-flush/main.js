navigator.serviceWorker.onmessage = ({ data: { sent, left }, source }) => {
  console.log(`sent ${sent}, ${left} left`);
  if (left > 0) source.postMessage('flush');
};

async function start() {
  await fillOutbox(7);
  await navigator.serviceWorker.register('worker.js');
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage('flush');
}

start();
