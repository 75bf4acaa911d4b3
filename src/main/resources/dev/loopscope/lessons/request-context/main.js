const { AsyncLocalStorage } = require('node:async_hooks');
const http = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');

const userOfRequest = new AsyncLocalStorage();
let currentUser;

async function loadOrders() {
  await sleep(50);
  console.log(`the variable says ${currentUser}, the store says ${userOfRequest.getStore()}`);
}

http
  .createServer(async (request, response) => {
    currentUser = request.headers['x-user'];
    await userOfRequest.run(currentUser, loadOrders);
    response.end();
  })
  .listen(3000);
