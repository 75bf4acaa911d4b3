/** @import {Grading} from "../types.js" */
import { Activity } from "../activity.js";
import { addressOf, readSaved } from "../api.js";
import { button, byId, fill, h, isRunKey } from "../dom.js";
import { setTheme } from "../theme.js";
import { Exercise } from "../views/exercise.js";
import { Quiz } from "../views/quiz.js";
import { RunView } from "../views/run.js";
import { Results } from "../workspace/results.js";
import { UndoBar } from "../workspace/undo-bar.js";
import { Workspace } from "../workspace/workspace.js";
import { ReaderEditor } from "./reader-editor.js";

const query = new URLSearchParams(location.search);
const id = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
const activity = new Activity();
const editor = new ReaderEditor();
const workspace = new Workspace(editor);
const player = new RunView(activity, editor.code);
const quiz = new Quiz(activity, workspace, editor.code, replay);
const exercise = new Exercise(activity, workspace, replay, { isAuthor: false });
const results = new Results(activity, workspace, { Player: player, Quiz: quiz, Exercise: exercise });
const reset = button("Start again", () => workspace.reset(), "link");
let home = "Player";

/** @type {import("../views/run.js").Replay} */
function replay(order, mistake) {
  results.offer([home, "Player"]);
  results.open("Player");
  results.bar.hidden = false;
  player.replay(workspace.current, order, mistake);
  // In a narrow frame the reader has scrolled down to the verdict, away from the code.
  scrollTo(0, 0);
}

/** Tells the embedding page, if the operator lists its origin. @param {Grading} grading @param {string} [script] */
function tellParent({ verdict, faithful, isDefault, firstMismatch, prediction, checks }, script) {
  if (parent === window) return;
  const message = {
    type: "loopscope:graded",
    id,
    verdict,
    faithful,
    isDefault,
    firstMismatch,
    prediction,
    checks,
    script,
  };
  const listed = [location.origin, ...(document.documentElement.dataset.parentOrigins?.match(/\S+/g) ?? [])];
  // The browser drops a message for the wrong origin, but logs it. So where it names the parent, only that is tried.
  const known = location.ancestorOrigins?.[0];
  for (const origin of new Set(listed)) {
    if (!known || known === "null" || known === origin) parent.postMessage(message, origin);
  }
}

setTheme(query.get("theme"));
quiz.onGraded = exercise.onGraded = tellParent;
results.bar.hidden = true;
byId("result").append(...results.elements);
workspace.addEventListener("change", () => (reset.hidden = !workspace.current.isEdited));
addEventListener("keydown", (event) => {
  if (!isRunKey(event)) return;
  event.preventDefault();
  if (results.name === "Quiz") quiz.check();
  else if (results.name === "Exercise") exercise.check();
  else results.refresh();
});

activity.start("Opening", async (signal) => {
  const scenario = await readSaved(id, signal);
  const view = query.get("view");
  home = view === "quiz" ? "Quiz" : scenario.budget && view !== "player" ? "Exercise" : "Player";
  document.title = scenario.title ?? document.title;
  fill(byId("title"), scenario.title ?? "Event loop");
  byId("source").append(editor.code.element);
  if (home === "Exercise") editor.allowScript();
  // What was edited elsewhere must not change what this shows.
  workspace.keepAs(home);
  workspace.open(id, scenario);
  // The playground would show the exercise's solution.
  byId("open").hidden = Boolean(scenario.budget);
  byId("open").setAttribute("href", addressOf(id, home.toLowerCase()));
  if (home === "Exercise")
    byId("source").prepend(h("div", { class: "row" }, reset, new UndoBar(() => [workspace.key]).element));
  results.offer([home]);
  player.startAt("first");
  await results.pick(home);
});
