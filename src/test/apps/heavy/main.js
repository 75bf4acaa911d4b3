// Pages with one heavy interaction each, for timing. The address names the page, as in ?muiTable.
const pages = import.meta.glob("./pages/*.jsx");
const { default: start } = await pages[`./pages/${location.search.slice(1)}.jsx`]();
const step = start(document.querySelector("#app"));
let clicks = 0;
document.querySelector("#go").addEventListener("click", () => step(++clicks));
