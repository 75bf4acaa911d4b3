/** @import {Scenario} from "../types.js" */
import { Activity } from "../activity.js";
import { isVisitor, listLessons, readLesson, readSaved, save } from "../api.js";
import { button, byId, fill, h, isRunKey } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { otherTheme, setTheme } from "../theme.js";
import { LessonPicker } from "./lesson-picker.js";
import { recall, remember } from "./memory.js";
import { Results } from "./results.js";
import { ScenarioEditor } from "./scenario-editor.js";
import { showShared } from "./share.js";

const FIRST_LESSON = "tasks-and-microtasks";
const BLANK = {
  chapter: "Playground",
  title: "Your own code",
  explanation: "Write a script or paste a page, add what the user does, and run it.",
  scenario: { script: 'setTimeout(() => console.log("later"));\nconsole.log("now");\n' },
};

const activity = new Activity();
const editor = new ScenarioEditor();
const picker = new LessonPicker((name) => {
  history.pushState(null, "", `?lesson=${encodeURIComponent(name)}`);
  openAddress();
});
const results = new Results(activity, editor.code, {
  read: () => editor.read(),
  request: () => (savedId && isVisitor() && reset.hidden ? { id: savedId } : editor.read()),
  open: (scenario) => {
    editor.write(scenario);
    editor.onEdit();
    results.run();
  },
});
const reset = button("Undo my edits", undoEdits, "link");

/** @type {string | null} */
let savedId = null;
/** Edits are kept for the tab's life under this key, so neither a reload nor another lesson loses them. */
let draftKey = "draft";

/** @param {string | null} id @param {string} lesson @param {AbortSignal} signal */
async function fetchSubject(id, lesson, signal) {
  if (!id) return lesson ? readLesson(lesson, signal) : BLANK;
  const scenario = await readSaved(id, signal);
  return {
    chapter: "Shared scenario",
    title: scenario.title ?? "Untitled",
    explanation: scenario.question ?? "",
    scenario,
  };
}

function openAddress() {
  const query = new URLSearchParams(location.search);
  const id = query.get("id");
  const lesson = id ? "" : (query.get("lesson") ?? FIRST_LESSON);
  picker.mark(lesson);
  return activity.start("Opening", async (signal) => {
    const subject = await fetchSubject(id, lesson, signal);
    savedId = id;
    draftKey = `draft ${id ?? lesson}`;
    const draft = recall("sessionStorage", draftKey);
    document.title = `${subject.title} · Loopscope`;
    fill(byId("chapter"), subject.chapter, reset);
    fill(byId("title"), subject.title);
    fill(byId("explanation"), subject.explanation);
    editor.write(draft ? JSON.parse(draft) : subject.scenario);
    reset.hidden = !draft;
    results.markStale("Not run yet");
    await results.refresh();
  });
}

function undoEdits() {
  remember("sessionStorage", draftKey, () => null);
  openAddress();
}

function share() {
  activity.start("Saving", async (signal) => {
    const id = savedId && reset.hidden ? savedId : (await save(editor.read(), signal)).id;
    showShared(id);
  });
}

/** On a phone the result is below the editor, out of sight. */
async function runAndShow() {
  await results.run();
  byId("result").scrollIntoView({ block: "nearest" });
}

function switchTheme() {
  const theme = otherTheme();
  setTheme(theme);
  remember("localStorage", "theme", () => theme);
}

editor.onEdit = () => {
  reset.hidden = false;
  results.markStale();
  remember("sessionStorage", draftKey, () => JSON.stringify(editor.read()));
};
addEventListener("popstate", openAddress);
addEventListener("keydown", (event) => {
  if (isRunKey(event)) {
    event.preventDefault();
    results.run();
  }
});

const runButton = button(
  [icon("play"), "Run", h("kbd", { "aria-hidden": "true" }, "Ctrl+Enter")],
  runAndShow,
  "primary",
);
runButton.setAttribute("aria-keyshortcuts", "Control+Enter Meta+Enter");
setTheme(recall("localStorage", "theme"));
byId("lessons").append(...picker.elements);
byId("actions").append(
  iconButton("theme", "Switch between light and dark", switchTheme),
  button("Share", share),
  runButton,
);
byId("source").append(...editor.elements);
byId("result").append(...results.elements);

activity.start("Opening", async () => {
  const { examples } = await listLessons();
  picker.setLessons(examples);
  results.compare.setLessons(examples);
  await openAddress();
});
