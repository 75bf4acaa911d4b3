// Loads minisearch/dist/umd/index.js
report(() => {
  const index = new MiniSearch({ fields: ["title", "text"] });
  index.addAll(times(2500, (id) => ({ id, title: words(4), text: prose(4) })));
  return times(60, () => index.search(words(2), { prefix: true, fuzzy: 0.2 }).length);
});
