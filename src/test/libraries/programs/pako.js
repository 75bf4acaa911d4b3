// Loads pako/dist/browser/pako.umd.min.js
report(() => {
  const packed = pako.deflate(new TextEncoder().encode(prose(16000)));
  return `${packed.length} ${new TextDecoder().decode(pako.inflate(packed))}`;
});
