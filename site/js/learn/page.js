// Puts up the list of lessons, or the words of one. None of this is fetched until it is visited.

import { byId, element } from "../dom.js";
import { recordEvents, recordsLoaded } from "../records.js";
import { tell } from "../services.js";
import { fetchLessons, hooked, ownProgress } from "./course.js";
import { unpackWork } from "./hand-in.js";
import { lessonPage } from "./lesson.js";
import { listPage } from "./list.js";

/**
 * @typedef {object} Visit
 * @property {import("./course.js").Lesson[]} lessons
 * @property {string} packed The handed-in work that is being looked through; empty if none is.
 * @property {string} owner The words for whose work that is.
 *
 * @typedef {(progress: import("./course.js").Progress) => void} Update
 */

const places = {
  list: element("section", { id: "learn" }),
  text: hooked(element("section", { id: "lesson", ariaLabel: "The lesson" }), "lesson-text"),
  onward: element("div", { id: "onward" }),
};
/** @type {import("./course.js").Lesson[] | undefined} */
let lessons;
let refresh = () => {};
let visits = 0;

const styled = new Promise((onload) => {
  const href = new URL("../../css/learn.css", import.meta.url).href;
  document.head.append(element("link", { rel: "stylesheet", href, onload, onerror: onload }));
}).then(() => {
  byId("toy").before(places.list);
  byId("code").before(places.text);
  byId("code-output").after(places.onward);
});
recordEvents.addEventListener("changed", () => refresh());

/**
 * Returns the toy of the lesson that an address names, empty for the list, and any code handed in.
 * @param {string} query
 */
export async function show(query) {
  const visit = ++visits;
  const address = new URLSearchParams(query.replaceAll("&amp;", "&"));
  // A chat program may add the end of a sentence to a link.
  const [name, packed] = ["lesson", "work"].map(
    (key) => /^[\w-]*/.exec(address.get(key) ?? "")?.[0],
  );
  lessons ??= await fetchLessons();
  const work = packed ? await unpackWork(packed).catch((error) => tell(error.message)) : undefined;
  await Promise.all([styled, recordsLoaded]);
  const lesson = address.has("lesson") && (lessons.find((it) => it.name === name) ?? lessons[0]);
  if (visit === visits && document.documentElement.dataset.route === "learn") {
    const owner = work?.name.trim() ? `${work.name.trim().slice(0, 60)}’s work` : "Handed-in work";
    const visited = { lessons, packed: work ? `${packed}` : "", owner };
    const update = lesson ? lessonPage(lesson, visited, places) : listPage(visited, places.list);
    refresh = () => update(work ? work.lessons : ownProgress());
    refresh();
    if (lesson) document.title = `${lesson.title} · Gridarium`;
    if (lesson) document.documentElement.dataset.lesson = lesson.toy;
    scrollTo(0, 0);
  }
  return lesson ? { toy: lesson.toy, handedIn: work?.lessons[lesson.name]?.code } : { toy: "" };
}
