// Small conveniences for the DOM. Text always goes in as text, never as markup.

export const touchOnly = matchMedia("(hover: none) and (pointer: coarse)");

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, so that a selection survives and a screen reader does not repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Whether a node is on show. Older Safari has no `checkVisibility` to ask.
 * @param {Element} node
 */
export function isVisible(node) {
  const folded = node.closest("details:not([open]) > :not(summary)");
  return (
    !folded && node.getClientRects().length > 0 && getComputedStyle(node).visibility !== "hidden"
  );
}
