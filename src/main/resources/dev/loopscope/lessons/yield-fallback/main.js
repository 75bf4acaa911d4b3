function yieldToLoop() {
  if (globalThis.scheduler?.yield) return scheduler.yield();
  return new Promise((resolve) => setTimeout(resolve, 0));
}

async function work() {
  for (const part of [1, 2, 3]) {
    console.log('part', part);
    await yieldToLoop();
  }
}

setTimeout(() => console.log('other task'), 0);
work();
