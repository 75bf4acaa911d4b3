import js from "@eslint/js";
import globals from "globals";

const PAGES = "src/main/resources/dev/loopscope/static/js/**/*.js";
const TESTS = "src/test/pages/**/*.js";

export default [
  // Other scripts in the tree are lessons and test input, and many are wrong on purpose.
  { ignores: ["**/*.{js,mjs,cjs}", `!${PAGES}`, `!${TESTS}`, "target/", "src/test/apps/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-eval": "error", "max-lines": ["error", 400] } },
  { files: [PAGES], languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly" } } },
  { files: [TESTS], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
