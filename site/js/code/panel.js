// The Code panel. toys/common/code_panel.py decides what it holds; this shows it, and lends the stage to
// a run of the visitor's code.

import { byId, setText } from "../dom.js";
import { icon } from "../widgets/icons.js";
import { reconcile } from "../widgets/reconcile.js";

/**
 * @typedef {import("../protocol.js").Frame} Frame
 * @typedef {import("../protocol.js").Mark} Mark
 */

export class CodePanel {
  /** Whether the stage is showing the visitor's code at work, and not the toy itself. */
  onStage = false;
  /** @type {import("./run.js").Run | undefined} */
  run;
  /** @type {Promise<import("./tools.js").Tools> | undefined} */
  #loading;
  /** @type {import("./tools.js").Tools | undefined} */
  #tools;
  /** @type {import("../protocol.js").Code | null} */
  #code = null;
  /** @type {{toy: Mark[], run: Mark[]}} */
  #marks = { toy: [], run: [] };
  #stage;
  #tell;
  #takeStageBack;

  /**
   * @param {import("../stage.js").Stage} stage
   * @param {import("../input.js").Send} send Sends an event to the open toy.
   * @param {() => void} takeStageBack
   */
  constructor(stage, send, takeStageBack) {
    this.#stage = stage;
    this.#takeStageBack = takeStageBack;
    /** @type {(name: string, value?: unknown) => void} */
    this.#tell = (name, value = null) =>
      send({ type: "code", name, value, typed: name === "edit" });
    byId("open-code").prepend(icon("code"));
    byId("open-code").onclick = () => this.#tell("open-code");
  }

  /** @param {Frame} frame A frame of the toy itself, and not of a run. */
  show({ code, marks, pace }) {
    if (code !== undefined) this.#showCode(code);
    this.#marks.toy = marks ?? [];
    this.#mark(pace);
  }

  halt() {
    if (this.run) this.#tools?.sandbox.stop();
    this.#end();
    this.#showOutput([], []);
  }

  /** @param {import("../protocol.js").Code | null} code */
  async #showCode(code) {
    const panel = byId("code");
    const [wasFocused, asked] = [panel, byId("open-code")].map((n) => n.matches(":focus-within"));
    this.#code = code;
    panel.hidden = !code;
    if (!code) return wasFocused && byId("open-code").focus();
    /** @type {import("../input.js").Send} */
    const act = ({ name, value, error }) => this.#tell(error ? "ended" : name, error ?? value);
    reconcile(byId("code-above"), code.above, act);
    reconcile(byId("code-below"), code.below, act);
    if (asked) {
      panel.focus({ preventScroll: true });
      byId("frame").scrollIntoView();
    }
    const tools = await this.#load();
    if (!tools || code !== this.#code) return;
    if (tools.editor.show(code.editor) && !this.run) this.#showOutput([], []);
    this.#mark("idle");
  }

  /** Fetches the editor and the sandbox, which are not needed until the panel is first opened. */
  async #load() {
    this.#loading ??= import("./tools.js").then(({ makeTools }) => makeTools(this.#tell));
    try {
      this.#tools = await this.#loading;
    } catch {
      setText(byId("code-status"), "The editor could not be loaded. Reload the page to try again.");
    }
    return this.#tools;
  }

  /** @param {import("../protocol.js").Effect} order */
  async start(order) {
    const tools = await this.#load();
    this.run?.abandon();
    this.#showOutput([], []);
    let start = "";
    this.run = tools?.run(order, {
      screen: () => this.#stage.screen,
      waiting: (message) => setText(byId("code-status"), message),
      show: (frame) => {
        this.onStage ||= Boolean(frame.picture);
        if (frame.picture) this.#stage.show(frame);
        this.#showOutput(frame.output ?? [], frame.marks ?? [], frame.pace);
        if (frame.result) this.#tell("result", frame.result);
        if (frame.start && frame.start !== start) this.#tell("start", frame.start);
        start = frame.start ?? start;
      },
      made: (board) => this.#tell("made", board),
      ended: (message) => {
        this.#end();
        this.#tell("ended", message);
      },
    });
  }

  #end() {
    this.run?.abandon();
    this.run = undefined;
    setText(byId("code-status"), "");
    if (!this.onStage) return;
    this.onStage = false;
    this.#takeStageBack();
  }

  /**
   * @param {import("../protocol.js").Widget[]} widgets
   * @param {Mark[]} marks
   */
  #showOutput(widgets, marks, pace = "idle") {
    const output = byId("code-output");
    const following = output.scrollTop + output.clientHeight >= output.scrollHeight - 4;
    setText(byId("code-status"), "");
    reconcile(output, widgets, () => {});
    if (following) output.scrollTop = output.scrollHeight;
    this.#marks.run = marks;
    this.#mark(pace);
  }

  /**
   * Marks lines in the editor, and scrolls to them only at rest, when there is time to read them.
   * @param {string} pace
   */
  #mark(pace) {
    const { toy, run } = this.#marks;
    if (this.#code)
      this.#tools?.editor.mark(this.onStage ? run : [...toy, ...run], pace === "idle");
  }
}
