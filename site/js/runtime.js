// Downloads Python's files and checks them. Pyodide's own loader hangs when one is missing.

import { byId } from "./dom.js";

/**
 * @typedef {{name: string, url: string, size: number, sha256: string}} Listing
 * @typedef {{name: string, bytes: Uint8Array}} RuntimeFile
 * @typedef {"cat" | "maze" | "dungeon" | "life"} ToyPart
 * @typedef {"core" | "package" | "numpy" | ToyPart | `${"font" | "reader"}-${string}`} Part
 */

const STALLED_AFTER_MS = 20_000;

/** @type {Record<Part, Record<string, Listing>>} */
const listings = JSON.parse(byId("runtime").textContent ?? "");
/** @type {Map<Listing, Promise<RuntimeFile>>} */
const downloads = new Map();
/** @type {Map<Listing, number>} */
const received = new Map();

/** Announces "progress" whenever bytes arrive. */
export const arrivals = new EventTarget();

/**
 * The share of these parts that has arrived.
 * @param {Part[]} parts
 */
export function shareReceived(parts) {
  const wanted = parts.flatMap((part) => Object.values(listings[part]));
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((total, size) => total + size);
  return sum(wanted.map((file) => received.get(file) ?? 0)) / sum(wanted.map((file) => file.size));
}

/**
 * The files of one part, by role. Calling again fetches only those that failed.
 * @param {Part} part
 * @returns {Promise<Record<string, RuntimeFile>>}
 */
export async function fetchPart(part) {
  const files = Object.entries(listings[part]).map(async ([role, listing]) => {
    // A second try goes past the caches, which may hold a bad copy.
    const download =
      downloads.get(listing) ??
      fetchChecked(listing, received.has(listing) ? "reload" : "default").catch((error) => {
        downloads.delete(listing);
        const cause = error.name === "Error" ? error.message : "the connection failed";
        throw new Error(`Could not load ${listing.name}: ${cause}.`);
      });
    downloads.set(listing, download);
    return [role, await download];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * A part that few visitors need, such as a font. The service worker keeps it from then on.
 * @param {Part} part
 * @param {string} need How to begin saying that it could not be had.
 */
export async function fetchOnDemand(part, need) {
  const { file } = await fetchPart(part).catch((error) => {
    throw new Error(`${need} that is downloaded on first use. ${error.message}`);
  });
  const workers = navigator.serviceWorker;
  // Early in a first visit there is no service worker yet, so it is shown the file once there is.
  if (workers && !workers.controller) {
    const show = () => fetch(listings[part].file.url).catch(() => {});
    workers.addEventListener("controllerchange", show, { once: true });
  }
  return file.bytes.slice();
}

/**
 * @param {Listing} listing
 * @param {RequestCache} cache
 */
async function fetchChecked(listing, cache) {
  received.set(listing, received.get(listing) ?? 0);
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALLED_AFTER_MS);
  let timer = watch();
  const response = await fetch(listing.url, { cache, priority: "low", signal: stall.signal });
  if (response.status === 404) {
    throw new Error("the server answered 404. If the site has just been updated, reload the page");
  }
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);

  const bytes = new Uint8Array(listing.size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (filled + chunk.value.length > listing.size) throw new Error("it arrived damaged");
    bytes.set(chunk.value, filled);
    filled += chunk.value.length;
    received.set(listing, Math.max(filled, received.get(listing) ?? 0));
    arrivals.dispatchEvent(new Event("progress"));
    clearTimeout(timer);
    timer = watch();
  }
  clearTimeout(timer);
  if (filled < listing.size) throw new Error("it was cut short");
  // Plain HTTP on a local network has no `crypto.subtle`; there the size has to do.
  if (crypto.subtle && (await sha256(bytes)) !== listing.sha256) {
    throw new Error("it arrived damaged");
  }
  return { name: listing.name, bytes };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function sha256(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
