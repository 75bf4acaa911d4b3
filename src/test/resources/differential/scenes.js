/* global scenes, points, stage */
// The script of a page that Scenes makes.
const nameOf = (element) => element.id || element.localName;
for (const scene of scenes) {
  stage.innerHTML = scene;
  for (const host of stage.querySelectorAll("[data-shadow]")) {
    host.attachShadow({ mode: "open" }).innerHTML = "<div style='position:relative;height:20px'><slot></slot></div>";
  }
  for (const dialog of stage.querySelectorAll("dialog")) dialog.showModal();
  for (const popover of stage.querySelectorAll("[popover]")) popover.showPopover();
  for (const [x, y] of points) {
    const top = document.elementFromPoint(x, y);
    console.log(x, y, nameOf(top), "of", document.elementsFromPoint(x, y).map(nameOf).join());
  }
}
for (const type of ["mousedown", "mouseup", "click"]) {
  addEventListener(type, ({ target }) => {
    console.log(type, nameOf(target));
    if (type === "mousedown" && target.hasAttribute("data-flees")) target.style.translate = "200px";
  });
}
