// The page's state, and what is shown until a toy is ready: progress, or a failure with Retry.

import { byId, setText } from "./dom.js";
import { arrivals, shareReceived } from "./runtime.js";

const SHARE_FOR_STARTING = 0.1;
const root = document.documentElement;
const bar = /** @type {HTMLProgressElement} */ (byId("boot-progress"));

/** @type {import("./runtime.js").Part[]} */
let awaited = ["core"];

function showProgress() {
  if (root.dataset.state !== "loading") return;
  const share = shareReceived(awaited);
  bar.value = Math.max(bar.value, share * (1 - SHARE_FOR_STARTING));
  setText(byId("loading-message"), share < 1 ? "Fetching Python…" : "Starting Python…");
}
arrivals.addEventListener("progress", showProgress);

/**
 * @param {string} toy The toy whose card from the home page is shown meanwhile.
 * @param {import("./runtime.js").Part[]} parts
 */
export function showLoading(toy, parts) {
  const card = document.querySelector(`#cards a[href="#/${toy}"]`);
  byId("poster").replaceChildren(...(card?.cloneNode(true).childNodes ?? []));
  if (root.dataset.state === "ready") bar.value = 0;
  [root.dataset.state, awaited] = ["loading", parts];
  showProgress();
}

export function showReady() {
  if (root.dataset.state === "ready") return;
  [root.dataset.state, bar.value] = ["ready", 1];
  dispatchEvent(new Event("gridarium-ready"));
}

/**
 * @param {string} message
 * @param {() => void} retry
 */
export function showFailure(message, retry) {
  root.dataset.state = "failed";
  setText(byId("loading-message"), message);
  byId("retry").onclick = retry;
}
