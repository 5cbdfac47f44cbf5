// The words of one lesson, beside its code and its board.

import { element, setText } from "../dom.js";
import { pack } from "../packing.js";
import { addressOf, hooked, noteHelp } from "./course.js";

const COUNTED =
  "If you hand in your work, it says how many tries you took and which hints you opened.";
const FROM_A_LINK =
  "Whoever made this link wrote these words and the code. The code runs only when you press a button, and cannot reach the network or your saved work. If you hand in your work, it says how many tries you took.";

/**
 * An element made from HTML. Use it only for the lessons' own words, which were made into HTML when
 * the site was built.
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
  const index = lessons.findIndex(({ name }) => name === lesson.name);
  const [previous, next] = index < 0 ? [] : [lessons[index - 1], lessons[index + 1]];
  const count = lessons.filter(({ task }) => !task).length;
  const place = lesson.task ? "A task from a link " : `Lesson ${index + 1} of ${count} `;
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
    element("p", { className: "place" }, place, standing),
    element("h2", {}, lesson.title),
    ...(lesson.task ? taskWords(lesson) : lessonWords(lesson, !packed)),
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
 * @param {import("./course.js").Lesson} lesson
 * @param {boolean} own Whether this is the learner's own visit, on which hints are counted.
 */
function lessonWords({ name, text, goal, hints, answer }, own) {
  /** @type {(id: string, label: string, ...inside: Node[]) => HTMLElement} */
  const fold = (id, label, ...inside) => {
    const ontoggle = () => own && noteHelp(name, id);
    return element("details", { ontoggle }, hooked(element("summary", {}, label), id), ...inside);
  };
  // Each hint holds the next, and the last holds the answer.
  const help = hints.reduceRight(
    (rest, hint, index) =>
      fold(`hint-${index + 1}`, index ? "Another hint" : "A hint", prose("div", hint), rest),
    fold("answer", "Show an answer", element("pre", { tabIndex: 0 }, answer)),
  );
  return [
    prose("div", text),
    element("p", { className: "goal" }, element("b", {}, "Goal "), prose("span", goal)),
    help,
    element("p", { className: "place" }, COUNTED),
  ];
}

/**
 * Anyone may have written a task, so its words go in as text.
 * @param {import("./course.js").Lesson} task
 */
function taskWords({ text }) {
  const paragraphs = text.split(/\n\s*\n/).map((words) => {
    if (words.startsWith("    ")) return element("pre", {}, words.replace(/^ {4}/gm, ""));
    const parts = words.split(/(`.+?`|\n)/).map((part, index) => {
      if (index % 2 === 0) return part;
      return part === "\n" ? element("br") : element("code", {}, part.slice(1, -1));
    });
    return element("p", {}, ...parts);
  });
  return [element("div", {}, ...paragraphs), element("p", { className: "place" }, FROM_A_LINK)];
}
