/** @import {Dropped} from "./drop.js" */

// The signatures and offsets are those of PKWARE's APPNOTE, section 4.3.
const END_RECORD = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;

/** Lists a zip's files. Each is unpacked only when it is read. @param {File} file @returns {Promise<Dropped[]>} */
export async function unzip(file) {
  const bytes = new DataView(await file.arrayBuffer());
  const short = (/** @type {number} */ at) => bytes.getUint16(at, true);
  const long = (/** @type {number} */ at) => bytes.getUint32(at, true);
  const entries = [];
  try {
    let end = bytes.byteLength - 22;
    while (long(end) !== END_RECORD) end--;
    for (
      let at = long(end + 16);
      long(at) === DIRECTORY_ENTRY;
      at += 46 + short(at + 28) + short(at + 30) + short(at + 32)
    ) {
      const path = new TextDecoder().decode(bytes.buffer.slice(at + 46, at + 46 + short(at + 28)));
      const header = long(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      const data = file.slice(start, start + long(at + 20));
      entries.push({ path: path.replaceAll("\\", "/"), data, method: short(at + 10), isLocked: short(at + 8) & 1 });
    }
  } catch (cause) {
    throw new Error(`${file.name} is not a zip, or it is damaged.`, { cause });
  }
  if (entries.some(({ method, isLocked }) => isLocked || (method !== STORED && method !== DEFLATED))) {
    throw new Error(`${file.name} has a password or an unusual compression. Unpack it, and drop the folder.`);
  }
  return entries
    .filter(({ path }) => !path.endsWith("/"))
    .map(({ path, data, method }) => ({
      path,
      open: () =>
        method === STORED ? data.stream() : data.stream().pipeThrough(new DecompressionStream("deflate-raw")),
    }));
}
