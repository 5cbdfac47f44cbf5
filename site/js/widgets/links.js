// Words in a text that can be pressed, such as the dice in a dungeon's key.

import { element } from "../dom.js";

/**
 * A text in pieces, with a button wherever one of the links stands by itself.
 * @param {string} text
 * @param {string[]} links
 * @param {(link: string) => void} press
 */
export function withLinks(text, links, press) {
  if (!links.length) return [text];
  const longestFirst = [...links].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((link) => link.replace(/[+*.()]/g, "\\$&"));
  return text.split(new RegExp(`(?<!\\w)(${escaped.join("|")})(?!\\w)`)).map((piece, place) => {
    if (place % 2 === 0) return piece;
    return element(
      "button",
      { type: "button", className: "in-text", onclick: () => press(piece) },
      piece,
    );
  });
}
