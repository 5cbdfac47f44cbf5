// The list of lessons, with the learner's own progress or with work that was handed in.

import { expectCopy } from "../clipboard.js";
import { element, setText } from "../dom.js";
import { recall, remember } from "../records.js";
import { serve, tell } from "../services.js";
import { newId } from "../shelf/database.js";
import { addressOf, hooked, ownProgress } from "./course.js";
import { packWork } from "./hand-in.js";

const LEAD =
  "From your first line of Python to the algorithms of all four toys. Each lesson takes a few lines, and checks them on the board. If you know loops and lists, begin with Mazes.";
const HANDING_IN =
  "One link holds your code for every lesson that you have begun. For each, it also says how many tries you took, how many hints you opened, and whether you opened the answer.";
const HANDED_IN =
  "Opening this changes none of your own work, and runs nothing. The link says which lessons were passed: to be sure of one, open it and press Run and check.";

/**
 * @param {import("./page.js").Visit} visit
 * @param {HTMLElement} place
 * @returns {import("./page.js").Update}
 */
export function listPage({ lessons, packed, owner }, place) {
  const rows = lessons.map((lesson, index) => row(lesson, index + 1, packed));
  const parts = [...new Set(lessons.map(({ part }) => part))].map((part) => {
    const own = rows.filter(({ lesson }) => lesson.part === part);
    const { toy } = own[Math.floor(own.length / 2)].lesson;
    const picture = document.querySelector(`#cards a[href="#/${toy}"] picture`)?.cloneNode(true);
    const heading = element("div", { className: "toy" }, picture ?? "", element("h2", {}, part));
    const list = element("ol", {}, ...own.map(({ link }) => element("li", {}, link)));
    return element("section", {}, heading, list);
  });
  const count = hooked(element("span"), "lessons-passed");
  const bar = element("progress", { max: lessons.length, ariaLabel: "Lessons passed" });
  const go = hooked(element("a", { className: "button" }), "continue-lessons");
  const manual = element("a", { href: "manual/index.html" }, "Manual");
  place.replaceChildren(
    element("h1", {}, packed ? owner : "Learn to write the toys"),
    element("p", { className: "lead" }, packed ? HANDED_IN : LEAD),
    element("p", { className: "standing" }, go, bar, count),
    element("div", { className: "toys" }, ...parts),
    packed ? "" : handInForm(),
    packed ? "" : forTeachers(),
    element("footer", {}, manual),
  );
  return (progress) => {
    for (const { lesson, link, mark } of rows) {
      const done = progress[lesson.name];
      link.dataset.progress = done ? (done.passed ? "passed" : "begun") : "new";
      setText(mark, done ? (done.passed ? "✓ Passed" : "Begun") : "");
    }
    const left = lessons.filter(({ name }) => !progress[name]?.passed);
    bar.value = lessons.length - left.length;
    setText(count, `${bar.value} of ${lessons.length} passed`);
    const verb = lessons.some(({ name }) => progress[name]) ? "Continue" : "Start";
    go.hidden = !(packed || left.length);
    go.href = addressOf(packed ? undefined : left[0], "");
    setText(go, packed ? "Back to my own lessons" : `${verb}: ${left[0]?.title}`);
  };
}

/**
 * @param {import("./course.js").Lesson} lesson
 * @param {number} number
 * @param {string} packed
 */
function row(lesson, number, packed) {
  const mark = element("small");
  const parts = [
    element("i", {}, lesson.task ? "T" : `${number}`),
    element("span", {}, lesson.title),
    mark,
  ];
  const link = hooked(element("a", { href: addressOf(lesson, packed) }, ...parts), "lesson");
  return { lesson, link, mark };
}

function forTeachers() {
  /** @type {(id: string, href: string, words: string) => HTMLElement} */
  const link = (id, href, words) => hooked(element("a", { href }, words), id);
  return element(
    "p",
    { className: "standing" },
    element("b", {}, "For teachers"),
    link("mark-class", "#/learn?class", "Mark a class"),
    link("write-task", "#/learn?write", "Write a task of your own"),
    link("teachers-guide", "manual/teaching.html", "A one-page guide"),
  );
}

function handInForm() {
  const value = recall("learn/name");
  const name = hooked(element("input", { value, maxLength: 60, autocomplete: "name" }), "learner");
  name.oninput = () => remember("learn/name", name.value, "choice");
  const form = element(
    "form",
    {},
    element("h2", {}, "Hand in your work"),
    element("p", {}, HANDING_IN),
    element("label", {}, "Your name", name),
    hooked(element("button", {}, "Copy the link"), "hand-in"),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    const lessons = ownProgress();
    if (!Object.keys(lessons).length) return tell("There is nothing to hand in yet. Try a lesson.");
    expectCopy();
    if (!recall("learn/from")) remember("learn/from", newId(), "choice");
    const from = recall("learn/from");
    const packed = await packWork({ name: name.value, from, time: Date.now(), lessons });
    const text = location.origin + location.pathname + addressOf(undefined, packed);
    const advice = name.value.trim()
      ? "Send it to your teacher."
      : "It has no name in it: type yours, and copy it again.";
    serve({ service: "copy", text, message: `Link copied. ${advice}` }, () => {});
  };
  return form;
}
