async function fillOutbox(count) {
  const outbox = await caches.open('outbox');
  for (let i = 1; i <= count; i++) await outbox.put(`/outbox/${i}`, new Response(`message ${i}`));
}
