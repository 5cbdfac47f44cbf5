// Safari lets a page write to the clipboard only during a click or a key press, and Python answers
// later. So the write begins at once, with a promise of the text.

const PATIENCE_MS = 20_000;

/** @type {{give: (text: Blob) => void, written: Promise<boolean>} | undefined} */
let begun;

/** Call this during a click or a key press that may lead to `copy`. */
export function expectCopy() {
  if (!navigator.clipboard?.write) return;
  let give = (/** @type {Blob} */ _text) => {};
  /** @type {Promise<Blob>} */
  const text = new Promise((resolve, reject) => {
    give = resolve;
    setTimeout(reject, PATIENCE_MS);
  });
  text.catch(() => {});
  const writing = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  begun = { give, written: writing.then(() => true).catch(() => false) };
}

/** @param {string} text */
export async function copy(text) {
  const write = begun;
  begun = undefined;
  write?.give(new Blob([text], { type: "text/plain" }));
  if (!(await write?.written)) await navigator.clipboard.writeText(text);
}
