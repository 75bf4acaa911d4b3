// Loads markdown-it/dist/browser/markdown-it.umd.min.js
report(() => {
  const renderer = markdownit({ typographer: true });
  return times(30, () => renderer.render(markdown(40))).join("");
});
