// Text packed as by core/snapshot.py: compressed with zlib, in URL-safe base 64 without padding.

/** @param {string} words */
export async function pack(words) {
  const text = new Blob([words]).stream();
  const packed = await new Response(
    text.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const letters = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed Untrusted text, so its unpacked size is limited.
 * @param {number} mostBytes
 */
export async function unpack(packed, mostBytes) {
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  const bytes = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
  return new Response(
    bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}
