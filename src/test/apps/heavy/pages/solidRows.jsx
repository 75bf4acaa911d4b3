import { createSignal, For } from "solid-js";
import h from "solid-js/h";
import { render } from "solid-js/web";
import { parcels } from "../shared.jsx";

export default (element) => {
  const [all, setAll] = createSignal([]);
  const row = ({ name, grams }) => h("p", { class: "row" }, h("b", name), h("i", grams));
  render(h("div", h(For, { each: all }, row)), element);
  return (round) => setAll(parcels(800, round));
};
