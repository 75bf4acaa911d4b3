// Loads diff/dist/diff.min.js
report(() =>
  times(10, () => {
    const before = prose(400);
    const after = before.replace(/\w+/g, (old) => (below(12) ? old : word()));
    return Diff.createPatch("notes", before, after) + Diff.diffWords(before, after).length;
  }).join(""),
);
