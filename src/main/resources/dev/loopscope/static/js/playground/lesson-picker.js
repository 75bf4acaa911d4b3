/** @import {LessonSummary} from "../types.js" */
import { fill, h } from "../dom.js";
import { iconButton } from "../icons.js";

/** The lessons as numbered options, by chapter. @param {LessonSummary[]} lessons */
export function lessonOptions(lessons) {
  const options = lessons.map(({ name, title }, i) => h("option", { value: name }, `${i + 1}. ${title}`));
  return [...new Set(lessons.map((lesson) => lesson.chapter))].map((chapter) =>
    h(
      "optgroup",
      { label: chapter },
      options.filter((_, i) => lessons[i].chapter === chapter),
    ),
  );
}

/** Chooses a lesson, or a blank page, whose name is "". */
export class LessonPicker {
  #list = h("select", { "aria-label": "Lesson" });
  #previous = iconButton("back", "Previous lesson", () => this.#move(-1));
  #next = iconButton("forward", "Next lesson", () => this.#move(1));
  #shared = h("option", { value: "shared", disabled: true, hidden: true }, "A shared scenario");
  elements = [this.#previous, this.#list, this.#next];
  /** @type {string | undefined} */
  #marked;
  #onPick;

  /** @param {(name: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#list.addEventListener("change", () => onPick(this.#list.value));
    this.setLessons([]);
  }

  /** @param {LessonSummary[]} lessons */
  setLessons(lessons) {
    fill(this.#list, this.#shared, h("option", { value: "" }, "Your own code"), lessonOptions(lessons));
    this.mark(this.#marked);
  }

  /** @param {string} [name] None for a shared scenario. */
  mark(name) {
    this.#marked = name;
    this.#list.value = name ?? this.#shared.value;
    const { selectedIndex, length } = this.#list;
    this.#previous.disabled = selectedIndex <= 1;
    this.#next.disabled = selectedIndex === length - 1;
  }

  /** @param {number} by */
  #move(by) {
    this.#onPick(this.#list.options[Math.max(1, this.#list.selectedIndex + by)].value);
  }
}
