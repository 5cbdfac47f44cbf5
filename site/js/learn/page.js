// Puts up the list of lessons, the words of one, or a teacher's page. None of this is fetched until it is visited.

import { loadStyles } from "../code/styles.js";
import { byId, element } from "../dom.js";
import { recordEvents, recordsLoaded } from "../records.js";
import { tell } from "../services.js";
import { fetchLessons, hooked, ownProgress } from "./course.js";
import { unpackWork } from "./hand-in.js";
import { lessonPage } from "./lesson.js";
import { listPage } from "./list.js";
import { taskAsLesson, tasksIn } from "./tasks/link.js";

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
/** @type {Promise<unknown> | undefined} */
let styledForTeachers;

const styled = loadStyles("learn").then(() => {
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
  const [name, packed, packedTask] = ["lesson", "work", "task"].map(
    (key) => /^[\w-]*/.exec(address.get(key) ?? "")?.[0],
  );
  const isCurrent = () => visit === visits && document.documentElement.dataset.route === "learn";
  lessons ??= await fetchLessons();
  await Promise.all([styled, recordsLoaded]);
  if (!address.has("lesson") && ["class", "write", "board"].some((key) => address.has(key))) {
    refresh = () => {};
    await showTeachersPage(address, lessons, isCurrent).catch(report);
    return { toy: "" };
  }
  const work = packed ? await unpackWork(packed).catch(report) : undefined;
  const task = packedTask ? await taskAsLesson(packedTask).catch(report) : undefined;
  const progress = () => work?.lessons ?? ownProgress();
  const all = [...lessons, ...(await tasksIn(progress()))];
  const named = packedTask ? task : lessons.find((it) => it.name === name);
  const lesson = address.has("lesson") && (named ?? lessons[0]);
  if (isCurrent()) {
    const owner = work?.name.trim() ? `${work.name.trim().slice(0, 60)}’s work` : "Handed-in work";
    const visited = { lessons: all, packed: work ? `${packed}` : "", owner };
    const update = lesson ? lessonPage(lesson, visited, places) : listPage(visited, places.list);
    refresh = () => update(progress());
    refresh();
    if (lesson) document.title = `${lesson.title} · Gridarium`;
    if (lesson) document.documentElement.dataset.lesson = lesson.toy;
    scrollTo(0, 0);
  }
  return lesson ? { toy: lesson.toy, handedIn: work?.lessons[lesson.name]?.code } : { toy: "" };
}

/** @param {Error} error */
const report = (error) => void tell(error.message);

/**
 * The class view or the task writer, on a document of the shelf or on a new one.
 * @param {URLSearchParams} address
 * @param {import("./course.js").Lesson[]} lessons
 * @param {() => boolean} isCurrent
 */
async function showTeachersPage(address, lessons, isCurrent) {
  styledForTeachers ??= loadStyles("teaching");
  const [{ TeachersDocument }] = await Promise.all([import("./document.js"), styledForTeachers]);
  const id = address.get("board");
  const found = id ? await TeachersDocument.open(id) : undefined;
  if (id && !found) tell("That is not on this browser’s shelf.");
  const kept = found ?? new TeachersDocument();
  const page = element("div", { className: "teaching" });
  if (!isCurrent()) return;
  places.list.replaceChildren(page);
  if ((found?.stored ?? address).has("write"))
    await (await import("./tasks/writer.js")).writerPage(kept, page, address.get("task"));
  else await new (await import("./class/view.js")).ClassView(kept, lessons).show(page);
  scrollTo(0, 0);
}
