// Loads js-yaml/dist/browser/js-yaml.umd.min.js
report(() => times(10, () => jsyaml.load(jsyaml.dump(times(250, order)))));
