const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const server = { failuresLeft: 3 };

async function request() {
  await sleep(5);
  if (server.failuresLeft-- > 0) throw new Error("503");
  return { status: 200, body: ["a", "b"] };
}

async function withRetries(action) {
  for (let attempt = 1, delay = 10; ; attempt++, delay *= 2) {
    try {
      return await action();
    } catch (error) {
      console.log(`Attempt ${attempt} failed with ${error.message}; waiting ${delay} ms`);
      await sleep(delay);
    }
  }
}
const pending = withRetries(request);
console.log(pending);
pending.then(console.log).finally(() => console.log(pending));
