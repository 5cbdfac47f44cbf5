// The manual's search box. It looks through the sections that publish/manual.py has listed.

import { element } from "./dom.js";

/** @typedef {{address: string, page: string, heading: string, text: string}} Section */

const MOST_SHOWN = 12;
const EXCERPT = 150;

const form = /** @type {HTMLFormElement} */ (document.getElementById("search"));
const [box, status, list] = /** @type {[HTMLInputElement, Element, Element]} */ ([
  ...form.children,
]);
/** @type {Promise<Section[]> | undefined} */
let sections;

/**
 * How well a section answers a search; 0 unless it has every word.
 * @param {Section} section
 * @param {string[]} words
 */
function score({ page, heading, text }, words) {
  const [title, body] = [`${page} ${heading}`.toLowerCase(), text.toLowerCase()];
  const scores = words.map(
    (word) => 10 * Number(title.includes(word)) + Math.min(body.split(word).length - 1, 3),
  );
  return scores.includes(0) ? 0 : scores.reduce((total, each) => total + each, 0);
}

/**
 * @param {Section} section
 * @param {string} word
 */
function result({ address, page, heading, text }, word) {
  const start = text.lastIndexOf(" ", text.toLowerCase().indexOf(word) - EXCERPT / 4) + 1;
  const link = element("a", { href: address }, page === heading ? page : `${page}: ${heading}`);
  const excerpt = `${start ? "…" : ""}${text.slice(start, start + EXCERPT)}…`;
  return element("li", {}, link, element("p", {}, excerpt));
}

box.oninput = async () => {
  sections ??= fetch("sections.json").then((response) => response.json());
  const all = await sections.catch(() => undefined);
  if (!all) {
    [sections, status.textContent] = [undefined, "The search could not be loaded."];
    return;
  }
  const words = box.value.toLowerCase().match(/\S+/g) ?? [];
  const found = all
    .map((section) => ({ section, points: score(section, words) }))
    .filter(({ points }) => points)
    .sort((one, other) => other.points - one.points);
  status.textContent = words.length && !found.length ? "No section has all those words." : "";
  list.replaceChildren(
    ...found.slice(0, MOST_SHOWN).map((it) => result(it.section, words[0] ?? "")),
  );
};

form.onsubmit = (event) => {
  event.preventDefault();
  list.querySelector("a")?.click();
};
list.addEventListener("click", () => setTimeout(() => list.replaceChildren()));
