import { exampleSetup } from "prosemirror-example-setup";
import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import "prosemirror-menu/style/menu.css";
import "prosemirror-view/style/prosemirror.css";

const doc = schema.node("doc", null, [
  schema.node("heading", { level: 2 }, schema.text("Minutes")),
  schema.node("paragraph", null, schema.text("We met")),
]);

const view = new EditorView(document.querySelector("#editor"), {
  state: EditorState.create({ doc, plugins: exampleSetup({ schema }) }),
  dispatchTransaction(transaction) {
    view.updateState(view.state.apply(transaction));
    if (transaction.docChanged) console.log(view.state.doc.toString());
  },
});

document.querySelector("#save").addEventListener("click", () => console.log(JSON.stringify(view.state.toJSON())));
