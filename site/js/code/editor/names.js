// What the code's function is handed, and so what its names stand for. workshop/names.py has the facts.

/**
 * @typedef {{about: string, call?: string, kind?: string}} Member
 * @typedef {Record<string, Member>} Members
 *
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} task
 * @property {string} anchor
 * @property {Members} arguments
 * @property {(Member & {path: string})[]} reference
 */

const DEFINITION = /^def +(\w+) *\(([^)*]*)/gm;
const NEEDED_ARGUMENT = /^\s*(\w+)[^=]*$/;
const ASSIGNMENT = /^ *(\w[\w, ]*?) *= *(.+?) *(?:#.*)?$/gm;
const ANNOTATION = /(\w+): *(\w+Settings|Rect)\b/g;
const CALL = /\([^()]*\)|\[[^[\]]*\]/g;

export class Names {
  /** @type {{kinds: Record<string, Members>, entries: Entry[]}} */
  #facts = { kinds: {}, entries: [] };
  /**
   * The last function that was recognised, which stands while its first line is being retyped.
   * `names` are its arguments as the code calls them.
   * @type {{entry: Entry, names: string[]} | undefined}
   */
  #found;

  /** Fetches the names. The editor works without them, so a failure only leaves them out. */
  async load() {
    try {
      this.#facts = await (await fetch(new URL("names.json", import.meta.url))).json();
    } catch {}
  }

  /** @param {string} code */
  functionIn(code) {
    const defined = [...code.matchAll(DEFINITION)].map(([, name, list]) => ({
      name,
      names: list.split(",").flatMap((argument) => argument.match(NEEDED_ARGUMENT)?.[1] ?? []),
    }));
    // A maze's `generate` takes two arguments, and a dungeon's three.
    const fitting = this.#facts.entries.flatMap((entry) => {
      const most = Object.keys(entry.arguments).length;
      const own = defined.find(({ name, names }) => name === entry.name && names.length <= most);
      return own ? [{ entry, names: own.names }] : [];
    });
    this.#found = fitting[0] ?? this.#found;
    return this.#found;
  }

  /**
   * The function's arguments, by the names that the code gives them.
   * @param {string} code
   */
  handed(code) {
    const { entry, names = [] } = this.functionIn(code) ?? {};
    const members = Object.values(entry?.arguments ?? {});
    return new Map(names.map((name, index) => [name, members[index]]));
  }

  /**
   * What may follow a dot after an expression such as `maze.grid`.
   * @param {string} expression
   * @param {string} code
   */
  after(expression, code) {
    return this.#membersOf(this.#kindOf(expression, this.#variables(code)));
  }

  /**
   * The kinds of the arguments, and of the variables that are made from them.
   * @param {string} code
   */
  #variables(code) {
    const kinds = new Map([["Rect", "Rect"]]);
    const handed = this.handed(code);
    if (this.#found?.entry.arguments.maze?.kind === "Maze") kinds.set("site", "WriggleSite");
    const usual = Object.entries(this.#found?.entry.arguments ?? {});
    for (const [name, { kind = "" }] of [...usual, ...handed]) kinds.set(name, kind);
    for (const [, name, kind] of code.matchAll(ANNOTATION)) kinds.set(name, kind);
    for (const [, names, values] of code.matchAll(ASSIGNMENT)) {
      const expressions = withoutCalls(values).split(",");
      names.split(",").forEach((name, index) => {
        const kind = this.#kindOf(expressions[index] ?? "", kinds);
        if (kind) kinds.set(name.trim(), kind);
      });
    }
    return kinds;
  }

  /**
   * @param {string} expression
   * @param {Map<string, string>} variables
   */
  #kindOf(expression, variables) {
    const [first, ...others] = withoutCalls(expression).trim().split(".");
    const step = (/** @type {string} */ kind, /** @type {string} */ name) =>
      this.#membersOf(kind)[name]?.kind ?? "";
    return others.reduce(step, variables.get(first) ?? "");
  }

  /** @param {string} kind */
  #membersOf(kind) {
    return this.#facts.kinds[kind] ?? {};
  }
}

/**
 * Drops the arguments of calls. An index becomes a mark, since its result is of another kind.
 * @param {string} text
 * @returns {string}
 */
export function withoutCalls(text) {
  const shorter = text.replace(CALL, (part) => (part[0] === "[" ? "?" : ""));
  return shorter === text ? text : withoutCalls(shorter);
}
