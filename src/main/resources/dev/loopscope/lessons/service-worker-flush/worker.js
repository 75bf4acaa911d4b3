const BATCH = 3;

async function flush() {
  const outbox = await caches.open('outbox');
  const waiting = await outbox.keys();
  const batch = waiting.slice(0, BATCH);
  for (const key of batch) {
    const item = await outbox.match(key);
    const response = await fetch('/send', { method: 'POST', body: await item.text() });
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    // Only after it is sent: a stop in between repeats an item, but never loses one.
    await outbox.delete(key);
  }
  return { sent: batch.length, left: waiting.length - batch.length };
}

onmessage = (event) => {
  event.waitUntil(flush().then((progress) => event.source.postMessage(progress)));
};
