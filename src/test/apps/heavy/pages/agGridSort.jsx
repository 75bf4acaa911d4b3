import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";
import { parcels } from "../shared.jsx";

ModuleRegistry.registerModules([AllCommunityModule]);

export default (element) => {
  element.style.height = "600px";
  const columnDefs = ["id", "name", "town", "grams"].map((field) => ({ field }));
  const grid = createGrid(element, { rowData: parcels(8000, 0), columnDefs, animateRows: false });
  return (round) => grid.applyColumnState({ state: [{ colId: "name", sort: round % 2 ? "asc" : "desc" }] });
};
