import { describe } from "node:test";
import { CHROMIUM } from "./browser.js";
import filesInAndOut from "./files.js";
import thePlayer from "./player.js";
import theQuiz from "./quiz.js";
import { useRig } from "./rig.js";
import thePage from "./screens.js";
import theOtherViews from "./views.js";
import neverLosingWork from "./work.js";

// One file runs them all, since each file would get a process, a service and a browser of its own.
describe("the pages", { concurrency: 3, skip: !CHROMIUM && "Chromium is not on the PATH" }, () => {
  useRig();
  for (const addTests of [neverLosingWork, theQuiz, thePlayer, thePage, theOtherViews, filesInAndOut]) addTests();
});
