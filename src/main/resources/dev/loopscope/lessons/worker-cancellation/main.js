for (const name of ['busy', 'yielding']) {
  const worker = new Worker('worker.js');
  worker.onmessage = ({ data }) => console.log(`${name} worker: ${data}`);
  worker.postMessage({ type: 'start', yields: name === 'yielding' });
  document.querySelector('#cancel').addEventListener('click', () => worker.postMessage({ type: 'cancel' }));
}
