// The parts of the Code panel that are fetched when it is first opened.

import { byId } from "../dom.js";
import { Editor } from "./editor/editor.js";
import { Run } from "./run.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {ReturnType<typeof makeTools>} Tools */

/** @param {(name: string, value?: unknown) => void} tell */
export function makeTools(tell) {
  const sandbox = new Sandbox();
  const editor = new Editor(byId("editor"), {
    run: () => tell("run-code"),
    changed(edition, text) {
      tell("edit", { edition, text });
      // Someone who types will soon press Run. A failure is reported then.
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
      return new Run(sandbox, order, audience);
    },
  };
}
