// The game master's end of the line to the players' window. It passes on what Python sends for
// the players, and has nothing else to give.

import { Painter } from "../painter.js";

/**
 * @typedef {object} Showing
 * @property {import("../protocol.js").Picture} picture
 * @property {number[]} box All that has been seen: x, y, width and height.
 * @property {number[]} focus The point to keep in view when that does not fit.
 */

const BLOCKED = "The browser blocked the players’ window. Allow pop-ups for this site.";
// Pictures are changes to the one before, so a window that has just opened needs the sum of them.
const sum = new Painter();
/** @type {Showing | undefined} */
let latest;
/** @type {Window | undefined} */
let players;

// The window calls every second, which finds this page again after a reload.
addEventListener("message", ({ source, origin, data }) => {
  const calling = origin === location.origin && ["new", "waiting"].includes(data?.players);
  if (!calling || (source === players && data.players !== "new")) return;
  players = /** @type {Window} */ (source);
  if (latest) players.postMessage({ ...latest, picture: sum.whole }, origin);
});

/** @param {import("../protocol.js").Effect} effect */
export function showPlayers({ picture, box, focus }) {
  latest = { picture, box, focus };
  sum.accept(picture);
  players?.postMessage(latest, location.origin);
}

export function openPlayers() {
  if (players && !players.closed) return players.focus();
  const address = new URL("../../players.html", import.meta.url);
  if (!open(address, "gridarium-players", "popup,width=1000,height=700")) throw new Error(BLOCKED);
}
