// Loads acorn/dist/acorn.js
report(() =>
  times(20, () => acorn.parse(javaScript(100), { ecmaVersion: 2022, locations: true }).body.map((node) => node.end)),
);
