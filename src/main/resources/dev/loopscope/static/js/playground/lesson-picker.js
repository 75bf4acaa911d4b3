/** @import {LessonSummary} from "../types.js" */
import { fill, h } from "../dom.js";
import { iconButton } from "../icons.js";

/** The lessons as options, by chapter. @param {LessonSummary[]} lessons */
export function lessonOptions(lessons) {
  return [...new Set(lessons.map((lesson) => lesson.chapter))].map((chapter) =>
    h(
      "optgroup",
      { label: chapter },
      lessons
        .filter((lesson) => lesson.chapter === chapter)
        .map(({ name, title }) => h("option", { value: name }, title)),
    ),
  );
}

/** Chooses a lesson, or a blank page, whose name is "". */
export class LessonPicker {
  #list = h("select", { "aria-label": "Lesson" });

  /** @param {(name: string) => void} onPick */
  constructor(onPick) {
    const move = (/** @type {number} */ by) => {
      const option = this.#list.options[this.#list.selectedIndex + by];
      if (option) onPick(option.value);
    };
    this.#list.addEventListener("change", () => onPick(this.#list.value));
    this.elements = [
      iconButton("back", "Previous lesson", () => move(-1)),
      this.#list,
      iconButton("forward", "Next lesson", () => move(1)),
    ];
  }

  /** @param {LessonSummary[]} lessons */
  setLessons(lessons) {
    fill(this.#list, h("option", { value: "" }, "Your own code"), lessonOptions(lessons));
  }

  /** @param {string} name */
  mark(name) {
    this.#list.value = name;
  }
}
