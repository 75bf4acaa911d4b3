/** @import {Scenario} from "../types.js" */
import { Activity } from "../activity.js";
import { listLessons, readLesson, readSaved } from "../api.js";
import { button, byId, fill, h, isRunKey } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { otherTheme, setTheme } from "../theme.js";
import { Compare, VERSIONS } from "../views/compare.js";
import { Exercise } from "../views/exercise.js";
import { Orders } from "../views/orders.js";
import { Profile } from "../views/profile.js";
import { Quiz } from "../views/quiz.js";
import { RunView } from "../views/run.js";
import { draftOf, restOf } from "../workspace/draft.js";
import { Results } from "../workspace/results.js";
import { store } from "../workspace/store.js";
import { UndoBar } from "../workspace/undo-bar.js";
import { Workspace } from "../workspace/workspace.js";
import { Drops } from "./drop.js";
import { LessonPicker } from "./lesson-picker.js";
import { pickTargets } from "./picking.js";
import { ScenarioEditor } from "./scenario-editor.js";
import { share } from "./share.js";

const FIRST_LESSON = "call-stack";
const VIEWS = ["Player", "Profile", "Orders", "Compare", "Quiz"];
const BLANK = {
  chapter: "Playground",
  title: "Your own code",
  explanation:
    "Write a script, paste a page, or drop a folder, a zip or a HAR here. Add what the user does, and run it.",
  scenario: { script: 'setTimeout(() => console.log("later"));\nconsole.log("now");\n' },
};

const activity = new Activity();
const editor = new ScenarioEditor();
const workspace = new Workspace(editor);
const undoBar = new UndoBar(() => [workspace.key, VERSIONS]);
const player = new RunView(activity, editor.code);
const quiz = new Quiz(activity, workspace, editor.code, replay);
const compare = new Compare(activity, workspace, openVersion);
const results = new Results(activity, workspace, {
  Player: player,
  Profile: new Profile(activity, editor.code, stepFrom),
  Orders: new Orders(replay, setAnyResponseOrder),
  Compare: compare,
  Quiz: quiz,
  Exercise: new Exercise(activity, workspace, replay, { isAuthor: true }),
});
const picker = new LessonPicker((name) => {
  history.pushState(null, "", `?lesson=${encodeURIComponent(name)}`);
  openAddress();
});
const reset = button("Start again", () => (workspace.reset(), results.refresh()), "link");
const explain = button("Show the explanation", () => ((mayExplain = true), drawAbout()), "link");
let subject = { chapter: "", title: "Playground", explanation: "" };
/** A lesson's explanation often tells the answer to its question. */
let mayExplain = false;

/** @param {string} id @param {boolean} isShared @param {AbortSignal} signal */
async function fetchSubject(id, isShared, signal) {
  if (!isShared) return id ? readLesson(id, signal) : BLANK;
  const scenario = await readSaved(id, signal);
  return { chapter: "Shared scenario", title: scenario.title ?? "Untitled", explanation: "", scenario };
}

function openAddress() {
  const query = new URLSearchParams(location.search);
  const isShared = Boolean(query.get("id"));
  const id = query.get("id") || (query.get("lesson") ?? FIRST_LESSON);
  picker.mark(isShared ? undefined : id);
  subject = { chapter: "", title: "Playground", explanation: "" };
  workspace.open(id);
  return activity.start("Opening", async (signal) => {
    /** @type {typeof subject & {scenario: Scenario}} */
    const opened = (subject = await fetchSubject(id, isShared, signal));
    const { budget, question } = opened.scenario;
    mayExplain = false;
    workspace.open(id, opened.scenario);
    const asked = offeredViews().find((name) => name.toLowerCase() === query.get("view"));
    const usual = budget ? "Exercise" : question && !workspace.current.isEdited ? "Quiz" : "Player";
    await results.pick(asked ?? offeredViews().find((name) => name === usual) ?? "Player");
  });
}

function offeredViews() {
  return editor.read().isExercise ? [...VIEWS, "Exercise"] : VIEWS;
}

function drawAbout() {
  const { isEdited, id } = workspace.current;
  const isHeldBack = results.name === "Quiz" && !mayExplain && Boolean(id && subject.explanation);
  document.title = `${subject.title} · Loopscope`;
  reset.hidden = !isEdited;
  explain.hidden = !isHeldBack;
  byId("explanation").hidden = isHeldBack;
  fill(byId("chapter"), subject.chapter);
  fill(byId("title"), subject.title, isEdited && id && h("span", { class: "muted" }, " (edited)"));
  fill(byId("explanation"), subject.explanation);
}

/** @type {import("../views/run.js").Replay} */
function replay(order, mistake) {
  results.open("Player");
  player.replay(workspace.current, order, mistake);
}

/** @param {string} name @param {Scenario} scenario */
function openVersion(name, scenario) {
  workspace.change(`open ${name}`, () => draftOf(scenario));
  run();
}

/** Sets some of "More fields". @param {string} what @param {Scenario} fields */
function setFields(what, fields) {
  workspace.change(what, (draft) => void (draft.rest = JSON.stringify({ ...restOf(draft.rest), ...fields }, null, 2)));
}

/** It becomes part of the scenario, since a schedule replays only with it. @param {boolean} on */
function setAnyResponseOrder(on) {
  setFields(on ? "let responses come in any order" : "keep the responses' delays", {
    anyResponseOrder: on || undefined,
  });
  results.refresh();
}

/** A real app uses up the trace's steps as it loads, long before the click. @param {number} traceFrom */
function stepFrom(traceFrom) {
  setFields(`start the steps at interaction ${traceFrom + 1}`, { traceFrom });
  replay();
}

/** The views that show no run of the work give way to the player. */
function run() {
  if (!["Profile", "Orders"].includes(results.name)) results.open("Player");
  player.startAt("last");
  return results.refresh();
}

/** On a phone the result is below the editor, out of sight. A syntax error is in the editor, though. */
async function runAndShow() {
  await run();
  const isBroken = results.name === "Player" && player.hasSyntaxError;
  (isBroken ? editor.code.element : results.bar).scrollIntoView({ block: isBroken ? "nearest" : "start" });
}

function switchTheme() {
  const theme = otherTheme();
  setTheme(theme);
  store.set("theme", theme);
}

editor.onChange = workspace.change.bind(workspace);
editor.adding.append(...new Drops(activity, workspace, run).elements);
pickTargets(editor.inputs, workspace, results, player.screens, run);
activity.onFieldError = editor.settings.blame.bind(editor.settings);
results.onOpen = drawAbout;
quiz.onGraded = () => ((mayExplain = true), drawAbout());
workspace.addEventListener("change", () => {
  results.offer(offeredViews());
  undoBar.draw();
  drawAbout();
});
store.addEventListener("restore", () => results.pick(results.name));
addEventListener("popstate", openAddress);
addEventListener("keydown", (event) => {
  if (!isRunKey(event)) return;
  event.preventDefault();
  const isAnswering = results.name === "Quiz" && !byId("source").contains(document.activeElement);
  if (isAnswering) quiz.check();
  else run();
});

const runButton = button(
  [icon("play"), "Run", h("kbd", { "aria-hidden": "true" }, "Ctrl+Enter")],
  runAndShow,
  "primary",
);
runButton.setAttribute("aria-keyshortcuts", "Control+Enter Meta+Enter");
setTheme(store.get("theme"));
byId("lessons").append(...picker.elements);
byId("actions").append(
  iconButton("theme", "Switch between light and dark", switchTheme),
  button("Share", () => share(activity, workspace.current, player.orderOf(workspace.current))),
  runButton,
);
byId("chapter").after(reset);
byId("about").append(explain);
byId("source").append(undoBar.element, editor.code.element, editor.settings.element);
byId("result").append(...results.elements);

openAddress();
listLessons().then(
  ({ examples }) => [picker, compare].forEach((one) => one.setLessons(examples)),
  () => byId("lessons").append(h("span", { class: "note" }, "The lessons did not load.")),
);
