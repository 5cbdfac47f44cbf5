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

/**
 * Returns the path that Python can read a file at.
 * @param {RuntimeFile} file
 */
function written({ name, bytes }) {
  pyodide.FS.writeFile(`/tmp/${name}`, bytes, { canOwn: true });
  return `/tmp/${name}`;
}

/** @param {Record<string, RuntimeFile>} files */
function mount({ archive }) {
  pyodide.runPython(`sitecustomize.mount_file("${written(archive)}")`);
}

function startHost() {
  host ??= pyodide.runPython(`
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
    // The WebAssembly is checked and compiled on other threads while the scripts are read.
    const compiling = WebAssembly.compile(files.wasm.bytes);
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      [files.loader, files.glue].map(importModule),
    );
    const [realFetch, { instantiateStreaming }] = [fetch, WebAssembly];
    globalThis.fetch = async () => new Response(files.stdlib.bytes);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    const lockFileContents = new TextDecoder().decode(files.lock.bytes);
    pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule, lockFileContents });
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    pyodide.runPython("import gc, sitecustomize, sys; sitecustomize.reuse_what_is_made()");
  },

  /** @param {Record<string, RuntimeFile>} files */
  cat(files) {
    if (!host) mount(files); // Otherwise the wheel is there already, and has the cat.
    startHost();
  },

  /** @param {Record<string, RuntimeFile>} files */
  async package({ libraries, wheel }) {
    mount({ archive: libraries });
    // An isolated Python is started for every pupil of a class, and micropip is slow to import.
    if (origin === "null") {
      const zip = `zipfile.ZipFile("${written(wheel)}")`;
      pyodide.runPython(`import zipfile; ${zip}.extractall(sitecustomize.FOLDER)`);
    } else {
      const address = `emfs:${written(wheel)}`;
      pyodide.runPython("import micropip");
      await pyodide.runPythonAsync(`await micropip.install("${address}", deps=False)`);
    }
    pyodide.runPython('sitecustomize.mount_file(sitecustomize.FOLDER + "/gridarium.zst")');
    startHost();
  },

  maze: mount,
  dungeon: mount,
  life: mount,
  numpy: mount,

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
