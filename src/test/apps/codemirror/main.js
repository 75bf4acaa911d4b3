import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView } from "codemirror";

const view = new EditorView({
  parent: document.querySelector("#editor"),
  doc: "function total(prices) {\n  return prices.reduce((sum, price) => sum + price, 0);\n}\n",
  extensions: [
    basicSetup,
    javascript(),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) console.log(`${state.doc.lines} lines, caret at ${state.selection.main.head}`);
    }),
  ],
});
view.dispatch({ selection: { anchor: view.state.doc.length } });
view.focus();

document.querySelector("#comment").addEventListener("click", () => {
  view.dispatch({ changes: { from: 0, insert: "// Adds up a basket.\n" } });
  console.log(JSON.stringify(view.state.doc.toString()));
});
