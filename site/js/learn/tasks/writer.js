// The page on which a teacher writes a task. It is kept on the shelf as it is typed.

import { expectCopy } from "../../clipboard.js";
import { Editor } from "../../code/editor/editor.js";
import { element, setText } from "../../dom.js";
import { serve, tell } from "../../services.js";
import { markOwn } from "../class/marking.js";
import { addressOf, hooked } from "../course.js";
import { KINDS, LONGEST_TITLE, nameOf, packTask, unpackTask } from "./link.js";

const LONGEST_LINK = 32_000;
const LEAD =
  "A pupil passes when their code does just what your model answer does, on several boards. The link holds the whole task. The page does not show the answer, but a determined pupil can get it out of the link.";
const PICTURE = [6, 3, 5, 2].map((length) => Array(length).fill("#1d6b73")); // Lines of text.
const BLANK = { kind: "dungeon", title: "", text: "" };

/**
 * @param {import("../document.js").TeachersDocument} kept
 * @param {HTMLElement} place
 * @param {string | null} brought A packed task to begin from, if the document is new.
 */
export async function writerPage(kept, place, brought) {
  const stored = kept.stored.get("task") ?? brought;
  const template = (/** @type {string} */ kind) => KINDS.get(kind)?.code ?? "";
  const blank = { ...BLANK, start: template(BLANK.kind), answer: template(BLANK.kind) };
  const task =
    (stored && (await unpackTask(stored).catch((error) => tell(error.message)))) || blank;
  const outcome = hooked(element("div", { role: "status", className: "outcome" }), "task-outcome");
  let saving = Promise.resolve();

  /** @param {Partial<typeof task>} changes */
  const change = (changes) => {
    const now = { ...Object.assign(task, changes) };
    outcome.replaceChildren(); // A link that was made before is of the task as it was then.
    kept.name = `Task: ${task.title.trim() || "no title"}`;
    saving = saving.then(async () => {
      kept.save(`write&task=${await packTask(now)}`);
      kept.picture(PICTURE);
    });
  };
  const title = element("input", { value: task.title, maxLength: LONGEST_TITLE, required: true });
  const text = element("textarea", { value: task.text, rows: 5, required: true });
  text.placeholder =
    "Say what to do. Put `code` between backticks, and an empty line between paragraphs.";
  const kind = element("select", {}, ...[...KINDS].map(([name, it]) => new Option(it.label, name)));
  kind.value = task.kind;
  title.oninput = () => change({ title: title.value });
  text.oninput = () => change({ text: text.value });

  const share = hooked(
    element("button", { className: "primary" }, "Check it and copy the link"),
    "share-task",
  );
  const editors = /** @type {const} */ (["start", "answer"]).map((key) => {
    const host = hooked(element("div", { className: "editor" }), `task-${key}`);
    const editor = new Editor(host, {
      run: () => share.click(),
      changed: (_, code) => change({ [key]: code }),
    });
    const show = () =>
      editor.show({ edition: task[key] + task.kind, file: key, text: task[key], fixed: false });
    return { key, host, show };
  });
  kind.onchange = () => {
    // Code that the teacher has written stays as it is.
    const untouched = editors.filter(({ key }) => task[key] === template(task.kind));
    change({
      kind: kind.value,
      ...Object.fromEntries(untouched.map(({ key }) => [key, template(kind.value)])),
    });
    for (const { show } of untouched) show();
  };

  /** @type {(words: string, control: HTMLElement, id: string) => HTMLElement} */
  const field = (words, control, id) =>
    element("label", { className: id }, words, hooked(control, id));
  const captions = { start: "The code that pupils start from", answer: "Your model answer" };
  const form = element(
    "form",
    { className: "task" },
    field("Title", title, "task-title"),
    field("The pupil’s code will", kind, "task-kind"),
    field("The task", text, "task-text"),
    ...editors.map(({ key, host }) =>
      element("section", { ariaLabel: captions[key] }, captions[key], host),
    ),
    element("div", { className: "share" }, share, outcome),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    expectCopy();
    share.disabled = true;
    setText(outcome, "Running your answer…");
    const checked = JSON.stringify(task);
    const shown = await tried({ ...task }).catch((error) => [
      element("p", { className: "problem" }, error.message),
    ]);
    outcome.replaceChildren(...(checked === JSON.stringify(task) ? shown : []));
    share.disabled = false;
  };
  place.replaceChildren(
    element("a", { href: "#/learn" }, "All lessons"),
    element("h1", {}, "Write a task"),
    element("p", { className: "lead" }, LEAD),
    form,
    element("footer", {}, opener()),
  );
  for (const { show } of editors) show();
}

/** Opens a task that the shelf has saved as a file, or any text file with a task's link in it. */
function opener() {
  const file = hooked(element("input", { type: "file" }), "task-file");
  file.onchange = async () => {
    const packed = /[?&]task=([\w-]+)/.exec((await file.files?.[0]?.text()) ?? "")?.[1];
    if (packed) location.hash = `#/learn?write&task=${packed}`;
    else tell("That file holds no task.");
    file.value = "";
  };
  return element("label", { className: "button" }, "Open a task’s file", file);
}

/**
 * Copy the link to a task whose answer passes and whose starting code does not.
 * @param {import("./link.js").Task} task
 */
async function tried(task) {
  const packed = await packTask(task);
  const lesson = { name: nameOf(packed), task: packed };
  const href = location.origin + location.pathname + addressOf(lesson);
  if (href.length > LONGEST_LINK) throw new Error("This task is too long for a link. Shorten it.");
  /** @type {import("../class/marking.js").Mark[]} */
  const marks = [];
  const jobs = [task.answer, task.start].map((source) => ({
    ...{ lesson: lesson.name, task: packed, source },
    done: (/** @type {(typeof marks)[0]} */ mark) => marks.push(mark),
  }));
  await markOwn(jobs);
  const [answer, start] = marks;
  if (!answer.passed) throw new Error(answer.words);
  if (start.passed)
    throw new Error("The starting code passes already, which leaves nothing to do.");
  serve({ service: "copy", text: href, message: "Link copied. Give it to your pupils." }, () => {});
  return [
    element("p", {}, "✓ Your answer runs. If you change the task, it needs a new link."),
    hooked(element("a", { href, target: "_blank" }, "Open it as a pupil"), "task-link"),
  ];
}
