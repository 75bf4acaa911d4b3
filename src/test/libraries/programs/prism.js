// Loads prismjs/prism.js
report(() => times(12, () => Prism.highlight(javaScript(60), Prism.languages.javascript, "javascript")).join(""));
