// Documents and records, in IndexedDB. Attachments can be large, so they have a store of their own.

/**
 * @typedef {object} Entry All of a document but its attachments.
 * @property {string} id
 * @property {string} toy
 * @property {string} name
 * @property {boolean} named Whether the visitor chose the name.
 * @property {boolean} made Whether they drew or wrote on it, or opened it from a file.
 * @property {number} changed In milliseconds since 1970.
 * @property {string} writer Whoever saved it last: one opening of it, in one tab.
 * @property {string} query
 * @property {string} picture A data: URL, or empty.
 *
 * @typedef {Entry & {attachments: Record<string, string>}} Board
 * @typedef {Entry & {attachments: Record<string, string | null>}} Changes A null attachment stays.
 *
 * @typedef {import("./merging.js").Brought & {changed: number, version: number}} StoredRecord
 */

// Each store, with the field that is its key.
const STORES = { entries: "id", attachments: null, records: "key" };

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  // All of a user's GitHub Pages sites share one origin, so the name is ours alone.
  const request = indexedDB.open("gridarium", 2);
  request.onupgradeneeded = () => {
    for (const [name, keyPath] of Object.entries(STORES)) {
      if (!request.result.objectStoreNames.contains(name))
        request.result.createObjectStore(name, { keyPath });
    }
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/**
 * Do some work in one transaction: all of it is stored, or none.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(shelf: Transaction) => Promise<T>} work It may wait for nothing but the transaction.
 */
export async function transact(mode, work) {
  opened ??= connect();
  const database = await opened.catch((error) => {
    opened = undefined;
    throw error;
  });
  const transaction = database.transaction(Object.keys(STORES), mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(new Transaction(transaction)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, ended]))[0];
}

/** @param {string} id */
const attachmentsOf = (id) => IDBKeyRange.bound([id], [id, []]);

export class Transaction {
  #entries;
  #attachments;
  #records;

  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.#entries = transaction.objectStore("entries");
    this.#attachments = transaction.objectStore("attachments");
    this.#records = transaction.objectStore("records");
  }

  /** @returns {Promise<StoredRecord[]>} */
  records() {
    return result(this.#records.getAll());
  }

  /** @param {StoredRecord[]} records An empty record is deleted. */
  putRecords(records) {
    for (const record of records) {
      if (record.text) this.#records.put(record);
      else this.#records.delete(record.key);
    }
  }

  /** @returns {Promise<Board[]>} */
  async boards() {
    const [entries, keys, pairs] = await Promise.all([
      this.entries(),
      result(this.#attachments.getAllKeys()),
      result(this.#attachments.getAll()),
    ]);
    /** @type {Map<unknown, Board>} */
    const boards = new Map(entries.map((entry) => [entry.id, { ...entry, attachments: {} }]));
    for (const [index, [name, packed]] of pairs.entries()) {
      const board = boards.get(/** @type {string[]} */ (keys[index])[0]);
      if (board) board.attachments[name] = packed;
    }
    return [...boards.values()];
  }

  /** @returns {Promise<Entry[]>} */
  entries() {
    return result(this.#entries.getAll());
  }

  /**
   * @param {string} id
   * @returns {Promise<Entry | undefined>}
   */
  entry(id) {
    return result(this.#entries.get(id));
  }

  /**
   * @param {string} id
   * @returns {Promise<Board | undefined>}
   */
  async board(id) {
    const entry = await this.entry(id);
    const pairs = await result(this.#attachments.getAll(attachmentsOf(id)));
    return entry && { ...entry, attachments: Object.fromEntries(pairs) };
  }

  /** @param {Entry} entry */
  putEntry(entry) {
    this.#entries.put(entry);
  }

  /** @param {Changes} board */
  async put(board) {
    for (const key of await result(this.#attachments.getAllKeys(attachmentsOf(board.id)))) {
      const [, name] = /** @type {string[]} */ (key);
      if (!(name in board.attachments)) this.#attachments.delete(key);
    }
    this.add(board);
  }

  /** @param {Changes} board A new board, which has no older attachments to remove. */
  add({ attachments, ...entry }) {
    for (const [name, packed] of Object.entries(attachments)) {
      if (packed !== null) this.#attachments.put([name, packed], [entry.id, name]);
    }
    this.putEntry(entry);
  }

  /** @param {string} id */
  delete(id) {
    this.#entries.delete(id);
    this.#attachments.delete(attachmentsOf(id));
  }
}

/**
 * @template {Entry} T
 * @param {T[]} entries
 */
export function latestFirst(entries) {
  return [...entries].sort((one, other) => other.changed - one.changed);
}

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * A board as the query of a link.
 * @param {Pick<Board, "query" | "attachments">} board
 */
export function wholeQuery({ query, attachments }) {
  return [query, ...Object.entries(attachments).map(([name, it]) => `with-${name}=${it}`)].join(
    "&",
  );
}
