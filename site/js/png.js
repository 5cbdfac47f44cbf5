// Makes a PNG of a picture. iOS allows no canvas of more than 16.7 million pixels, so a larger
// picture is painted a band at a time and put together here.

const LARGEST_CANVAS = 16_000_000;
const PIXELS_IN_A_BAND = 4_000_000;
const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);

/**
 * @param {number} columns
 * @param {number} rows
 * @param {(top: number, rows: number) => OffscreenCanvasRenderingContext2D} paint
 */
export async function makePng(columns, rows, paint) {
  const fits = columns * rows <= LARGEST_CANVAS;
  const file = await (fits ? paint(0, rows).canvas.convertToBlob() : inBands(columns, rows, paint));
  return new Uint8Array(await file.arrayBuffer());
}

/** @type {(...parts: Parameters<typeof makePng>) => Promise<Blob>} */
async function inBands(columns, rows, paint) {
  const packer = new CompressionStream("deflate");
  const packed = new Response(packer.readable).arrayBuffer();
  const writer = packer.writable.getWriter();
  const [step, width] = [Math.floor(PIXELS_IN_A_BAND / columns), 4 * columns];
  for (let top = 0; top < rows; top += step) {
    const height = Math.min(step, rows - top);
    const { data } = paint(top, height).getImageData(0, 0, columns, height);
    // Each line begins with a 0, which says that it is not filtered.
    const lines = new Uint8Array(height * (1 + width));
    for (let y = 0; y < height; y++)
      lines.set(data.subarray(y * width, (y + 1) * width), y * (1 + width) + 1);
    await writer.write(lines);
  }
  await writer.close();
  const eightBitRgba = [8, 6, 0, 0, 0];
  return new Blob([
    SIGNATURE,
    ...chunk("IHDR", Uint8Array.of(...bytesOf(columns), ...bytesOf(rows), ...eightBitRgba)),
    ...chunk("IDAT", new Uint8Array(await packed)),
    ...chunk("IEND", new Uint8Array()),
  ]);
}

/** @param {number} number */
const bytesOf = (number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);

/**
 * One chunk of a PNG: its length, name, content and CRC-32.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
function chunk(name, content) {
  let check = -1;
  for (const part of [new TextEncoder().encode(name), content]) {
    for (const byte of part) {
      check ^= byte;
      for (let bit = 0; bit < 8; bit++) check = (check >>> 1) ^ (0xedb88320 & -(check & 1));
    }
  }
  return [bytesOf(content.length), name, content, bytesOf(~check)];
}
