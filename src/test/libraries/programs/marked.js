// Loads marked/lib/marked.umd.js
report(() => times(30, () => marked.parse(markdown(40))).join(""));
