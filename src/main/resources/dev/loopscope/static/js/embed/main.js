/** @import {Grading, Scenario} from "../types.js" */
import { Activity } from "../activity.js";
import { ROOT, isVisitor, readSaved, run } from "../api.js";
import { CodeView } from "../code/code-view.js";
import { filesOf } from "../code/files.js";
import { button, byId, fill, h } from "../dom.js";
import { Player } from "../player/player.js";
import { setTheme } from "../theme.js";
import { Quiz } from "../views/quiz.js";

const query = new URLSearchParams(location.search);
const id = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
const activity = new Activity();
const code = new CodeView({ readOnly: true });
const player = new Player(code);
const quiz = new Quiz(activity, replay);
const backToQuiz = button("Back to the quiz", showQuiz, "link");
/** What to run: the saved scenario, with statements unless it names a trace or we may not ask. @type {Scenario} */
let request = { id };
const stage = h("div", { class: "stack" });

function showQuiz() {
  player.pause();
  code.point(undefined);
  code.mark(undefined);
  fill(stage, quiz.element);
}

/** @param {number[] | undefined} schedule @param {number} [entry] The console entry to stop at. */
function replay(schedule, entry) {
  activity.start("Replaying", async (signal) => {
    const result = await run(request, signal, schedule);
    fill(stage, backToQuiz, player.element);
    player.load(result, (recording) => (entry === undefined ? 0 : recording.stepOfEntry(entry)));
    player.focus();
    // In a narrow frame the reader has scrolled down to the verdict, away from the code.
    scrollTo(0, 0);
  });
}

/** Tells the embedding page, if the operator lists its origin. @param {Grading} grading */
function tellParent({ verdict, faithful, isDefault, firstMismatch, prediction }) {
  if (parent === window) return;
  const listed = [location.origin, ...(document.documentElement.dataset.parentOrigins?.match(/\S+/g) ?? [])];
  // The browser drops a message for the wrong origin, but logs it. So where it names the parent, only that is tried.
  const known = location.ancestorOrigins?.[0];
  for (const origin of new Set(listed)) {
    if (!known || known === "null" || known === origin) {
      parent.postMessage(
        { type: "loopscope:graded", id, verdict, faithful, isDefault, firstMismatch, prediction },
        origin,
      );
    }
  }
}

setTheme(query.get("theme"));
quiz.onGraded = tellParent;
byId("open").setAttribute("href", new URL(`?id=${id}`, ROOT).href);
byId("result").append(activity.element, stage);

activity.start("Running", async (signal) => {
  const scenario = await readSaved(id, signal);
  const files = filesOf(scenario).filter((file) => file.field !== "setup");
  const written = files.filter((file) => file.text);
  document.title = scenario.title ?? document.title;
  fill(byId("title"), scenario.title ?? "Event loop");
  byId("source").append(code.element);
  code.setFiles(written.length ? written : files);
  code.bar.hidden = written.length === 1;
  if (scenario.trace && !isVisitor()) request = { id, trace: scenario.trace };
  const result = await run(request, signal);
  if (query.get("view") === "quiz") {
    quiz.load({ id }, scenario, result);
    showQuiz();
  } else {
    fill(stage, player.element);
    player.load(result, () => 0);
  }
});
