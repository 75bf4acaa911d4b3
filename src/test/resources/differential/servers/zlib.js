const zlib = getBuiltinModule("zlib");
const stream = undefined;
const packed = zlib.gzipSync("0123456789".repeat(15));

/** Compressed bytes are not printed, since they depend on how Node was built. */
function open(id, made, use) {
  use(watch(`stream${id}`, made, "end finish drain error close"));
}

const read = (id, source) => source?.on("data", () => console.log(`data${id}`));
