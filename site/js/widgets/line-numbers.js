// Numbers beside the lines of a text area, since its errors cite them.

import { element } from "../dom.js";

/**
 * @param {HTMLElement} area
 * @param {() => string} read
 */
export function lineNumbers(area, read) {
  const gutter = element("pre", { ariaHidden: "true" });
  const node = element("div", { className: "numbered" }, area, gutter);
  let shown = 0;
  const follow = () => {
    gutter.scrollTop = area.scrollTop;
  };
  const update = () => {
    const lines = read().split("\n").length;
    if (lines !== shown) {
      gutter.textContent = Array.from({ length: lines }, (_, line) => line + 1).join("\n");
      node.style.setProperty("--digits", String(String(lines).length));
      shown = lines;
    }
    follow();
  };
  area.addEventListener("input", update);
  area.addEventListener("scroll", follow);
  return { node, update };
}
