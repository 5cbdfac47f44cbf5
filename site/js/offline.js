// Installs the service worker, says when the site will work offline, and offers updates.

import { byId, setText } from "./dom.js";
import { partsForCode } from "./python.js";
import { fetchPart } from "./runtime.js";
import { tell } from "./services.js";
import { anyUnsaved } from "./unsaved.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** @param {() => Promise<void>} saveAll */
export async function goOffline(saveAll) {
  // The page needs these parts anyway, and the service worker then finds them in the HTTP cache.
  await Promise.all(partsForCode("life").map(fetchPart)).catch(() => {});
  try {
    await register(navigator.serviceWorker, saveAll);
  } catch {
    // Plain HTTP and some private windows allow no service worker. Everything else works.
  }
}

/**
 * @param {ServiceWorkerContainer} container
 * @param {() => Promise<void>} saveAll
 */
async function register(container, saveAll) {
  const firstVisit = !(await container.getRegistration())?.active;
  const registration = await container.register("service-worker.js", { updateViaCache: "none" });
  const offer = () => {
    byId("update").hidden = !(registration.waiting && registration.active);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  /** @param {() => void} leave */
  const whenSaved = async (leave) => {
    await saveAll();
    const question = "Your latest changes could not be stored. Update, and lose them?";
    const leaving = !anyUnsaved() || confirm(question);
    if (leaving) leave();
    return leaving;
  };
  const reload = () => location.reload();
  let asked = false;
  const takeOver = () => {
    asked = true;
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else reload();
  };
  byId("update").onclick = async () => {
    showUpdating(true);
    if (!(await whenSaved(takeOver))) showUpdating(false);
  };

  const check = () => registration.update().catch(() => {});
  setInterval(check, UPDATE_CHECK_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  if (!firstVisit) check();
  else await new Promise((claimed) => container.addEventListener("controllerchange", claimed));

  // The old version's files are gone now, so every open tab moves to the new one.
  container.oncontrollerchange = async () => {
    await saveAll();
    if (asked || !anyUnsaved()) reload();
    else byId("update").hidden = false;
  };
  setText(byId("offline"), "Ready offline");
  // The visitor came for the site that embeds this one.
  const isEmbedded = "embed" in document.documentElement.dataset;
  if (firstVisit && !isEmbedded && byId("offline").offsetWidth < 2)
    tell("Gridarium now works offline.");
}

/** @param {boolean} busy */
function showUpdating(busy) {
  Object.assign(byId("update"), { disabled: busy, textContent: busy ? "Updating…" : "Update" });
}
