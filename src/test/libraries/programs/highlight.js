// Loads @highlightjs/cdn-assets/highlight.min.js
report(() => times(12, () => hljs.highlight(javaScript(60), { language: "javascript" }).value).join(""));
