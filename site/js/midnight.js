// Notices a new day in an open tab, so that the dailies roll over.

// Timers stand still while a device sleeps, so the date is looked at, and not waited for.
const LOOK_EVERY_MS = 10_000;

/** @param {() => void} callback */
export function onNewDay(callback) {
  let day = new Date().getDate();
  const look = () => {
    if (day === new Date().getDate()) return;
    day = new Date().getDate();
    callback();
  };
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
}
