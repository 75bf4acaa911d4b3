/** @import {ScreensPanel} from "../screen/panel.js" */
/** @import {Results} from "../workspace/results.js" */
/** @import {Workspace} from "../workspace/workspace.js" */
/** @import {InputsEditor} from "./inputs.js" */
import { nextInput } from "./inputs.js";

const HINT = "Click the page to add that click to the inputs.";

/**
 * Makes a click on the drawn page add an input, or set the target of the one that asked for it.
 * @param {InputsEditor} inputs @param {Workspace} workspace @param {Results} results @param {ScreensPanel} screens
 * @param {() => unknown} run
 */
export function pickTargets(inputs, workspace, results, screens, run) {
  /** @type {number | undefined} */
  let asking;

  /** @param {number} [index] */
  function ask(index) {
    asking = index;
    screens.offerPicking(index === undefined ? HINT : `Click the target of input ${index + 1}.`, picked);
  }

  /** @param {{selector: string, takesText: boolean}} target */
  function picked({ selector, takesText }) {
    const index = asking;
    const type = takesText ? "type" : "click";
    const what = index === undefined ? `${takesText ? "type in" : "click"} ${selector}` : `pick ${selector}`;
    workspace.change(what, (draft) => {
      if (index === undefined) draft.inputs.push(nextInput(type, selector));
      else draft.inputs[index].target = selector;
    });
    run();
  }

  inputs.onPick = async (index) => {
    await results.pick("Player");
    ask(index);
    screens.element.scrollIntoView({ block: "center" });
  };
  workspace.addEventListener("change", () => ask());
  ask();
}
