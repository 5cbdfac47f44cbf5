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

/**
 * The first three each install the part of that name.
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

    const wheel = `/tmp/${files.gridarium.name}`;
    pyodide.FS.writeFile(wheel, files.gridarium.bytes);
    pyodide.FS.writeFile("/tmp/micropip.zip", files.micropip.bytes);
    host = await pyodide.runPythonAsync(`
      import gc, site, sitecustomize, sys
      sys.path.append("/tmp/micropip.zip")
      import micropip
      await micropip.install("emfs:${wheel}", deps=False)
      [installed] = site.getsitepackages()
      site.addsitedir(installed)  # Follows the wheel's .pth file.
      sitecustomize.reuse_dataclass_methods(f"{installed}/dataclass-methods")
      from gridarium.toys.common.host import ToyHost
      gc.freeze()
      gc.enable()  # sitecustomize.py turned it off.
      ToyHost()
    `);
  },

  /** @param {Record<string, RuntimeFile>} files */
  package(files) {
    const archive = `${sitePackages()}/${files.package.name}`;
    pyodide.FS.writeFile(archive, files.package.bytes);
    pyodide.runPython(`import sitecustomize; sitecustomize.forget_contents("${archive}")`);
  },

  /** @param {Record<string, RuntimeFile>} files */
  numpy(files) {
    pyodide.unpackArchive(files.numpy.bytes, "zip", { extractDir: sitePackages() });
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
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

self.onmessage = async ({ data: { id, command, argument } }) => {
  try {
    const result = /** @type {any} */ (await commands[command](argument));
    const transfer = result?.attached.map((/** @type {Uint8Array} */ bytes) => bytes.buffer);
    postMessage({ id, result }, { transfer });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};

// For the benchmarks and for anyone curious in the developer tools.
Object.defineProperty(globalThis, "pyodide", { get: () => pyodide });
