import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView } from "codemirror";
import { parcels } from "../shared.jsx";

export default (parent) => {
  const view = new EditorView({ parent, extensions: [basicSetup, javascript()] });
  const line = ({ id, town, grams }) => `const parcel${id} = send("${town}", { grams: ${grams} }); // ${town}`;
  return (round) =>
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: parcels(60, round).map(line).join("\n") } });
};
