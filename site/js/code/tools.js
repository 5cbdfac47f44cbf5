// The parts of the Code panel that are fetched when it is first opened.

import { byId } from "../dom.js";
import { Editor } from "./editor/editor.js";
import { Run } from "./run.js";
import { Sandbox } from "./sandbox.js";
import { Steps } from "./steps.js";
import { loadStyles } from "./styles.js";

/** @typedef {ReturnType<typeof makeTools>} Tools */

/** The buttons that a run may offer beside an error. The toy's own Python carries them out. */
const OFFERS = ["find-mistake", "mend-code"];

/** @param {(name: string, value?: unknown) => void} tell */
export function makeTools(tell) {
  const sandbox = new Sandbox();
  const steps = new Steps(() => tell("stop-code"));
  loadStyles("steps");
  byId("editor").after(steps.node);
  byId("code-output").addEventListener("click", ({ target }) => {
    const name = /** @type {Element} */ (target).closest("button")?.dataset.testid ?? "";
    if (OFFERS.includes(name)) tell(name);
  });
  const editor = new Editor(byId("editor"), {
    run: () => tell("run-code"),
    changed(edition, text) {
      tell("edit", { edition, text });
      if (!steps.node.hidden) tell("stop-code"); // The recording is of the code as it was.
      // Start Python now, since someone who types will soon press Run. Run reports any failure.
      const { lesson, route = "" } = document.documentElement.dataset;
      sandbox.prepare(lesson || route).catch(() => {});
    },
  });
  return {
    editor,
    sandbox,
    /**
     * @param {import("../protocol.js").Effect} order
     * @param {import("./run.js").Audience} audience
     */
    run(order, audience) {
      if (sandbox.stuck) sandbox.stop();
      return new Run(sandbox, order, audience, steps);
    },
  };
}
