const CHUNK = 2000;
const field = document.querySelector('#search');

field.addEventListener('input', async () => {
  const query = field.value;
  const matches = [];
  for (let start = 0; start < products.length; start += CHUNK) {
    await scheduler.yield();
    if (field.value !== query) return;
    matches.push(...findMatches(products.slice(start, start + CHUNK), query));
  }
  show(query, matches);
});
