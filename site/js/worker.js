// Runs Python. It imports nothing and fetches nothing: the page posts it every byte, checked.

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} RuntimeFile */

const HOME = "https://gridarium.invalid/";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} */
let host;

/** @param {RuntimeFile} file */
async function importModule({ bytes }) {
  const type = "text/javascript";
  if (origin !== "null") return import(URL.createObjectURL(new Blob([bytes], { type })));
  // A worker without an origin cannot import its own blobs, and in Safari cannot even read them.
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return import(`data:${type};base64,${btoa(letters)}`);
}

const sitePackages = () => pyodide.runPython("import site; site.getsitepackages()[0]");
const archive = () => `${sitePackages()}/gridarium.zip`;

/**
 * Returns the path of what a compressed file holds.
 * @param {RuntimeFile} file
 */
function unpacked({ name, bytes }) {
  pyodide.FS.writeFile(`/tmp/${name}`, bytes);
  return pyodide.runPython(`sitecustomize.unpack("/tmp/${name}")`);
}

/** @param {Record<string, RuntimeFile>} files */
function addToy(files) {
  pyodide.runPython(`sys.meta_path.append(sitecustomize.ToyArchive("${unpacked(files.archive)}"))`);
}

function startHost() {
  host = pyodide.runPython(`
    sys.path.append("${archive()}")
    sitecustomize.reuse_dataclass_methods("${archive()}")
    from gridarium.toys.common.host import ToyHost
    gc.freeze()
    gc.enable()  # sitecustomize.py turned it off.
    ToyHost()
  `);
}

/**
 * What the page may ask for. The commands up to `numpy` each install the part of that name.
 * @type {Record<string, (argument: any) => unknown>}
 */
const commands = {
  /** @param {Record<string, RuntimeFile>} files */
  async core(files) {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      [files.loader, files.glue].map(importModule),
    );
    const realFetch = fetch;
    globalThis.fetch = async (url) =>
      String(url).endsWith(".wasm")
        ? new Response(files.wasm.bytes, { headers: { "Content-Type": "application/wasm" } })
        : new Response(files.stdlib.bytes);
    const lockFileContents = new TextDecoder().decode(files.lock.bytes);
    pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule, lockFileContents });
    globalThis.fetch = realFetch;

    pyodide.runPython("import gc, sitecustomize, sys");
  },

  /** @param {Record<string, RuntimeFile>} files */
  cat(files) {
    if (host) return; // The wheel is there already, and has the cat.
    pyodide.FS.writeFile(archive(), files.archive.bytes);
    startHost();
  },

  /** @param {Record<string, RuntimeFile>} files */
  async package({ libraries, wheel }) {
    pyodide.runPython(`sys.path.append("${unpacked(libraries)}")`);
    // An isolated Python is started for every pupil of a class, and micropip is slow to import.
    await pyodide.runPythonAsync(
      origin === "null"
        ? `import zipfile; zipfile.ZipFile("${unpacked(wheel)}").extractall("${sitePackages()}")`
        : `import micropip; await micropip.install("emfs:${unpacked(wheel)}", deps=False)`,
    );
    pyodide.runPython(`sitecustomize.forget_contents("${archive()}")`);
    if (!host) startHost();
  },

  maze: addToy,
  dungeon: addToy,
  life: addToy,

  /** @param {Record<string, RuntimeFile>} files */
  numpy(files) {
    pyodide.runPython(`
      import os, zipfile
      zipfile.ZipFile(packed := "${unpacked(files.archive)}").extractall("${sitePackages()}")
      os.remove(packed)
      sys.path_importer_cache.clear()
    `);
  },

  /**
   * Hold a lock for life. Its release is the only sign that a worker gives of having been closed.
   * @param {string} name
   */
  hold(name) {
    return new Promise((done) => {
      // Locks are refused where storage is blocked.
      navigator.locks.request(name, () => new Promise(() => done(null))).catch(() => done(null));
    });
  },

  /** @param {import("./protocol.js").Packet} request */
  exchange(request) {
    const received = pyodide.toPy(request.attached);
    const reply = host.exchange(request.text, received);
    const [text, attached] = reply.toJs({ create_pyproxies: false });
    reply.destroy();
    received.destroy();
    return { text, attached };
  },
};

/** @param {{id: number, command: string, argument: unknown}} request */
async function answer({ id, command, argument }) {
  try {
    const result = /** @type {any} */ (await commands[command](argument));
    const transfer = result?.attached.map((/** @type {Uint8Array} */ bytes) => bytes.buffer);
    postMessage({ id, result }, { transfer });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
}

// Commands run one at a time, so that no toy runs while the package is half installed.
let queue = Promise.resolve();
self.onmessage = ({ data }) => {
  queue = queue.then(() => answer(data));
};

// Pyodide is exposed for the benchmarks and for anyone curious in the developer tools.
Object.defineProperty(globalThis, "pyodide", { get: () => pyodide });
