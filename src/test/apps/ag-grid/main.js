import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";

ModuleRegistry.registerModules([AllCommunityModule]);

const TOWNS = ["Leeds", "Lyon", "Porto", "Graz", "Turku"];

const grid = createGrid(document.querySelector("#grid"), {
  rowData: Array.from({ length: 1000 }, (_, id) => ({ id, town: TOWNS[id % 5], grams: (id * 7919) % 5000 })),
  columnDefs: [{ field: "id", width: 120 }, { field: "town", flex: 1, editable: true }, { field: "grams" }],
  rowSelection: { mode: "multiRow" },
  getRowId: ({ data }) => String(data.id),
  onFirstDataRendered: ({ firstRow, lastRow }) => console.log(`rows ${firstRow} to ${lastRow}`),
  onSortChanged: ({ api }) => console.log(`lightest is ${api.getDisplayedRowAtIndex(0).id}`),
  onFilterChanged: ({ api }) => console.log(`${api.getDisplayedRowCount()} match`),
  onSelectionChanged: ({ api }) => console.log(`${api.getSelectedRows().length} selected`),
  onCellValueChanged: ({ oldValue, newValue }) => console.log(`${oldValue} is now ${newValue}`),
});

document.querySelector("#search").addEventListener("change", (event) => {
  grid.setGridOption("quickFilterText", event.target.value);
});
