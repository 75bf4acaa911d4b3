function fetchPage(page, callback) {
  const items = Array.from({ length: page < 4 ? 5 : 2 }, (_, i) => `item-${page}-${i}`);
  setTimeout(() => callback(null, { items, next: page < 4 ? page + 1 : null }), 5);
}
const getPage = (page) => new Promise((resolve, reject) => fetchPage(page, (err, data) => (err ? reject(err) : resolve(data))));

async function* allItems() {
  let page = 1;
  do {
    const { items, next } = await getPage(page);
    yield* items;
    page = next;
  } while (page);
}

(async () => {
  const seen = [];
  for await (const item of allItems()) seen.push(item);
  console.log(seen);
})();
