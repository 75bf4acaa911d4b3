const { once } = require('node:events');
const http = require('node:http');
const { Worker } = require('node:worker_threads');
const work = require('./work.js');

const worker = new Worker('./worker.js');

async function inSlices(ms) {
  for (let done = 0; done < ms; done += 20) {
    work(20);
    await new Promise(setImmediate);
  }
}

async function inWorker(ms) {
  worker.postMessage(ms);
  await once(worker, 'message');
}

http.createServer(async (request, response) => {
  if (request.url === '/sliced') await inSlices(300);
  if (request.url === '/worker') await inWorker(300);
  response.end('ok');
  console.log('answered', request.url);
}).listen(3000);
