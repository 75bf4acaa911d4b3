interface Options {
  budgetMs: number;
  signal: AbortSignal;
}

async function runInChunks<T>(items: T[], handle: (item: T) => void, { budgetMs, signal }: Options): Promise<void> {
  let deadline = performance.now() + budgetMs;
  for (const item of items) {
    if (performance.now() >= deadline) {
      await scheduler.yield();
      signal.throwIfAborted();
      deadline = performance.now() + budgetMs;
    }
    handle(item);
  }
}

const controller = new AbortController();
document.querySelector('#stop')!.addEventListener('click', () => controller.abort());

runInChunks<string>(photos, makeThumbnail, { budgetMs: 8, signal: controller.signal }).then(
  () => console.log('finished'),
  (error: Error) => console.log('stopped by', error.name),
);
