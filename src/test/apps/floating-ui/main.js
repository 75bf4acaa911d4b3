import { arrow, autoUpdate, computePosition, flip, hide, offset, shift, size } from "@floating-ui/dom";
import "./style.css";

const menu = document.querySelector("#menu");
const tip = document.querySelector("#arrow");
const fit = size({ apply: ({ availableHeight }) => (menu.style.maxHeight = `${availableHeight}px`) });
const middleware = [offset(6), flip(), shift({ padding: 8 }), fit, arrow({ element: tip }), hide()];
let stopFollowing = () => {};

async function place(button) {
  const { x, y, placement, middlewareData } = await computePosition(button, menu, { middleware });
  menu.style.translate = `${x}px ${y}px`;
  tip.style.left = `${middlewareData.arrow.x}px`;
  const summary = `${button.id}: ${placement} at ${x}, ${y}; out of sight: ${middlewareData.hide.referenceHidden}`;
  if (menu.title !== summary) console.log((menu.title = summary));
}

for (const button of document.querySelectorAll("#top, #corner")) {
  button.addEventListener("click", () => {
    stopFollowing();
    menu.hidden = false;
    stopFollowing = autoUpdate(button, menu, () => place(button));
  });
}
document.querySelector("#scroll").addEventListener("click", () => document.querySelector("#list").scrollBy(0, 70));
