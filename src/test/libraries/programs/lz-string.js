// Loads lz-string/libs/lz-string.min.js
report(() => {
  const packed = LZString.compressToBase64(JSON.stringify(times(3000, order)));
  return packed + LZString.decompressFromBase64(packed).length;
});
