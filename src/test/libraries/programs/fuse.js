// Loads fuse.js/dist/fuse.min.mjs
import("/fuse.js/dist/fuse.min.mjs").then(({ default: Fuse }) =>
  report(() => {
    const index = new Fuse(times(1500, order), { keys: ["customer", "note"], threshold: 0.4 });
    return times(18, () => index.search(word().slice(1) + "e", { limit: 20 }).map((hit) => hit.item.id));
  }),
);
