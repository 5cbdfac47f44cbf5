// Installs the service worker, says when the site will work offline, and offers updates.

import { byId, setText } from "./dom.js";
import { fetchPart } from "./runtime.js";
import { tell } from "./services.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export async function goOffline() {
  // The page needs NumPy anyway, and the service worker then finds it in the HTTP cache.
  await fetchPart("numpy").catch(() => {});
  try {
    await register(navigator.serviceWorker);
  } catch {
    // Plain HTTP and some private windows allow no service worker. Everything else works.
  }
}

/** @param {ServiceWorkerContainer} container */
async function register(container) {
  const firstVisit = !(await container.getRegistration())?.active;
  const registration = await container.register("service-worker.js", { updateViaCache: "none" });
  const offer = () => {
    byId("update").hidden = !(registration.waiting && registration.active);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  byId("update").onclick = () => registration.waiting?.postMessage("take-over");

  const check = () => registration.update().catch(() => {});
  setInterval(check, UPDATE_CHECK_MS);
  if (!firstVisit) check();
  else await new Promise((claimed) => container.addEventListener("controllerchange", claimed));

  // The old version's files are gone now, so every open tab moves to the new one.
  container.oncontrollerchange = () => location.reload();
  setText(byId("offline"), "Ready offline");
  if (firstVisit && byId("offline").offsetWidth < 2) tell("Gridarium now works offline.");
}
