// Reads all the files in a folder, and in the folders within it.

const MOST_FILES = 20_000;

/**
 * @param {FileSystemEntry | File[]} folder A dropped folder, or the files of a chosen one.
 * @param {number} mostBytes
 */
export async function readFolder(folder, mostBytes) {
  const found = Array.isArray(folder)
    ? folder.map((file) => ({ path: file.webkitRelativePath, file }))
    : filesIn(folder);
  const files = [];
  let bytes = 0;
  for await (const { path, file } of found) {
    bytes += file.size;
    if (bytes > mostBytes || files.length === MOST_FILES)
      throw new Error(`The limits are ${mostBytes / 1e6} MB and ${MOST_FILES} files.`);
    files.push({ name: path, data: new Uint8Array(await file.arrayBuffer()) });
  }
  return { name: files[0]?.name.split("/")[0] ?? "", files };
}

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<{path: string, file: File}>}
 */
async function* filesIn(entry) {
  if (entry.isFile) {
    const leaf = /** @type {FileSystemFileEntry} */ (entry);
    yield { path: entry.fullPath.slice(1), file: await new Promise(leaf.file.bind(leaf)) };
    return;
  }
  // A reader gives the entries a batch at a time, and an empty batch at the end.
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (!batch.length) return;
    for (const each of batch) yield* filesIn(each);
  }
}
