// What becomes of a record when another device's version of it meets this one's. Nothing is lost.

/**
 * @typedef {keyof typeof MERGES} Kind As in toys/common/records.py.
 * @typedef {{key: string, text: string, kind: Kind}} Brought
 */

export const EARLIER = "earlier/";
const number = (/** @type {string} */ text) => Number.parseFloat(text);
/** @typedef {(ours: string, theirs: string) => string} Merge */

const MERGES = {
  lowest: /** @type {Merge} */ ((ours, theirs) => (number(theirs) < number(ours) ? theirs : ours)),
  highest: /** @type {Merge} */ ((ours, theirs) => (number(theirs) > number(ours) ? theirs : ours)),
  marks: /** @type {Merge} */ (
    (ours, theirs) => [...new Set(`${ours} ${theirs}`.split(" "))].join(" ")
  ),
  writing: /** @type {Merge} */ ((ours) => ours),
  choice: /** @type {Merge} */ ((ours) => ours),
};

/** @param {unknown} kind */
export const isKind = (kind) => typeof kind === "string" && Object.hasOwn(MERGES, kind);

/**
 * The records to store. Writing that differs from ours becomes one of its earlier versions.
 * @param {Brought[]} brought
 * @param {Brought[]} here
 * @returns {Brought[]}
 */
export function merged(brought, here) {
  const ours = new Map(here.map(({ key, text }) => [key, text]));
  /** The key of the writing that an earlier version belongs to; any other key as it is. */
  const owner = (/** @type {string} */ key) => /^earlier\/(.*)\//.exec(key)?.[1] ?? key;
  const versions = new Set(here.map(({ key, text }) => `${owner(key)}\n${text}`));
  return brought.flatMap(({ key, text, kind }, index) => {
    const own = ours.get(key);
    if (!own) return text ? [{ key, text, kind }] : [];
    if (kind === "writing" && text.trim() && !versions.has(`${owner(key)}\n${text}`))
      return [{ key: `${EARLIER}${owner(key)}/${Date.now() * 1000}-${index}`, text, kind }];
    const result = text ? MERGES[kind](own, text) : own;
    return result === own ? [] : [{ key, text: result, kind }];
  });
}
