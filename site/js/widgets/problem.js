// Shows a refusal beside the field that caused it, or else at the top of the panel.

import { byId } from "../dom.js";

const message = byId("problem");
let shown = "null";

/** @param {import("../protocol.js").Problem | null} problem */
export function showProblem(problem) {
  if (JSON.stringify(problem) === shown && message.isConnected) return;
  shown = JSON.stringify(problem);
  for (const control of document.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  message.hidden = !problem;
  message.textContent = problem?.message ?? "";

  const control = problem && document.getElementById(`field-${problem.field}`);
  if (control) {
    control.ariaInvalid = "true";
    control.parentElement?.append(message);
    control.closest("details")?.setAttribute("open", "");
  } else {
    (document.querySelector("dialog[open] .stack") ?? byId("panel")).prepend(message);
  }
  if (problem) message.scrollIntoView({ block: "nearest" });
}
