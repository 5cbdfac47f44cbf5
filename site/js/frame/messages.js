// Shows notices and refusals where the visitor is looking: in the open dialog, or else on the board.

import { byId, element, isVisible } from "../dom.js";
import { keepingFocus } from "../widgets/focus.js";
import { uncover } from "./panel.js";

const TIME_TO_GO_BACK_MS = 8000;
const [notice, refusal] = [byId("notice"), byId("problem")];
let noticeTimer = setTimeout(() => {});
let shown = "null";

/** Behind a dialog nothing can be seen, heard or pressed, so messages go inside it. */
function usualPlace() {
  const onBoard = isVisible(byId("board"));
  const inDialog = document.querySelector("dialog[open] .messages");
  return inDialog ?? (onBoard ? byId("messages") : document.querySelector("main"));
}

/** Call this when a dialog or a page has come or gone. */
export function placeNotice() {
  if (notice.parentElement !== usualPlace()) usualPlace()?.append(notice);
}

export function clearNotice() {
  keepingFocus(() => notice.replaceChildren());
}

/**
 * @param {string} message
 * @param {() => void} [goBack] Opens the board that the message is about.
 */
export function tell(message, goBack) {
  clearTimeout(noticeTimer);
  placeNotice();
  notice.replaceChildren(message);
  if (goBack) {
    const button = element("button", { type: "button" }, "Go back to it");
    button.dataset.testid = "way-back";
    button.onclick = () => {
      clearNotice();
      goBack();
    };
    notice.append(button);
  }
  noticeTimer = setTimeout(
    clearNotice,
    2500 + 60 * message.length + (goBack ? TIME_TO_GO_BACK_MS : 0),
  );
}

/**
 * A refusal goes under the field that caused it, if that has room and can be seen.
 * @param {import("../protocol.js").Problem | null} problem
 */
export function showProblem(problem) {
  const lost = problem && !isVisible(refusal);
  if (JSON.stringify(problem) === shown && !lost) return;
  shown = JSON.stringify(problem);
  for (const control of document.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  refusal.hidden = !problem;
  refusal.textContent = problem?.message ?? "";

  const control = problem && document.getElementById(`field-${problem.field}`);
  if (control) {
    control.ariaInvalid = "true";
    uncover(control);
  }
  const inFront = document.querySelector("#dialog [open]") ?? byId("panel");
  const beside = control && isVisible(control) && inFront.contains(control);
  if (beside) control?.parentElement?.append(refusal);
  else (inFront.querySelector(".messages") ?? byId("messages")).prepend(refusal);
  if (beside) refusal.scrollIntoView({ block: "nearest" });
}
