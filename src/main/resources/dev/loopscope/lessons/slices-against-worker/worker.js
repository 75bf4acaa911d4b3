const { parentPort } = require('node:worker_threads');
const work = require('./work.js');

parentPort.on('message', (ms) => {
  work(ms);
  parentPort.postMessage('done');
});
