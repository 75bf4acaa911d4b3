let database;
let pending = [];

function record(event) {
  if (pending.length === 0) queueMicrotask(flush);
  pending.push(event);
}

function flush() {
  const batch = pending;
  pending = [];
  const transaction = database.transaction('events', 'readwrite');
  for (const event of batch) transaction.objectStore('events').add(event);
  transaction.oncomplete = () => console.log('committed', batch.length, 'events');
}

openDatabase().then((opened) => {
  database = opened;
  for (let row = 0; row < 20; row++) record({ seen: row });
  console.log('recorded 20 events');

  setTimeout(() => {
    record({ scrolled: true });
    record({ seen: 20 });
  }, 200);
});
