import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { parcels } from "../shared.jsx";

const paragraph = ({ name, town, grams }) =>
  schema.node("paragraph", null, [schema.text(name, [schema.mark("strong")]), schema.text(` to ${town}, ${grams} g`)]);

export default (element) => {
  const view = new EditorView(element, { state: EditorState.create({ schema }) });
  return (round) =>
    view.dispatch(view.state.tr.replaceWith(0, view.state.doc.content.size, parcels(600, round).map(paragraph)));
};
