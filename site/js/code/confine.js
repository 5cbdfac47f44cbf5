// The first thing that the sandbox's worker runs, ahead of worker.js.

const MOST_MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;

/**
 * The sandbox's policy forbids evaluating text too, so trying it shows whether that policy is in
 * force.
 */
function canEvaluate() {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}

if (origin !== "null" || canEvaluate()) {
  const error = "This browser cannot cut code off from the network, so it was not run.";
  postMessage({ error });
  throw new Error(error);
}

// Cap WebAssembly's memory, so that Python gets a MemoryError well before the device runs short.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + Number(pages) * WASM_PAGE > MOST_MEMORY) throw new RangeError();
  return grow.call(this, pages);
};
