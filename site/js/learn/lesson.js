// The words of one lesson, beside its code and its board.

import { element, setText } from "../dom.js";
import { pack } from "../packing.js";
import { addressOf, hooked } from "./course.js";

/**
 * Only for the lessons' own words, which were made into HTML when the site was built.
 * @param {"div" | "span"} tag
 * @param {string} innerHTML
 */
const prose = (tag, innerHTML) => element(tag, { innerHTML });

/**
 * @param {import("./course.js").Lesson} lesson
 * @param {import("./page.js").Visit} visit
 * @param {{text: HTMLElement, onward: HTMLElement}} places
 * @returns {import("./page.js").Update}
 */
export function lessonPage(lesson, { lessons, packed, owner }, { text, onward }) {
  const index = lessons.indexOf(lesson);
  const [previous, next] = [lessons[index - 1], lessons[index + 1]];
  /** @type {(id: string, to: typeof lesson | undefined, words: string) => HTMLElement} */
  const link = (id, to, words) => hooked(element("a", { href: addressOf(to, packed) }, words), id);
  const standing = hooked(element("b", { className: "passed" }), "lesson-standing");
  const steps = element(
    "p",
    { className: "steps" },
    link("all-lessons", undefined, packed ? owner : "All lessons"),
    previous ? link("previous-lesson", previous, "‹ Previous") : "",
    next ? link("following-lesson", next, "Next ›") : "",
  );
  text.replaceChildren(
    steps,
    element("p", { className: "place" }, `Lesson ${index + 1} of ${lessons.length} `, standing),
    element("h2", {}, lesson.title),
    prose("div", lesson.text),
    element("p", { className: "goal" }, element("b", {}, "Goal "), prose("span", lesson.goal)),
    hints(lesson),
  );
  text.scrollTop = 0;
  const go = link("next-lesson", next, next ? `Next: ${next.title}` : "Back to all the lessons");
  go.className = "button";
  const inToy = hooked(element("a", { hidden: true }, "Try it in the full toy"), "in-toy");
  onward.replaceChildren(go, inToy);
  return async (progress) => {
    const passed = progress[lesson.name]?.passed && !packed;
    setText(standing, passed ? "✓ Passed" : "");
    onward.hidden = !(passed || packed);
    if (passed) inToy.href = `#/${lesson.toy}?code=${await pack(progress[lesson.name].code)}`;
    inToy.hidden = !passed;
  };
}

/**
 * Each hint holds the next, and the last holds the answer.
 * @param {import("./course.js").Lesson} lesson
 */
function hints({ hints, answer }) {
  /** @type {(id: string, label: string, ...inside: Node[]) => HTMLElement} */
  const fold = (id, label, ...inside) =>
    element("details", {}, hooked(element("summary", {}, label), id), ...inside);
  return hints.reduceRight(
    (rest, hint, index) =>
      fold(`hint-${index + 1}`, index ? "Another hint" : "A hint", prose("div", hint), rest),
    fold("answer", "Show an answer", element("pre", { tabIndex: 0 }, answer)),
  );
}
