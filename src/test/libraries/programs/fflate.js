// Loads fflate/umd/index.js
report(() => {
  const files = times(20, (index) => [`${index}.json`, fflate.strToU8(JSON.stringify(times(500, order)))]);
  const archive = fflate.zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2020, 1, 1) });
  return [archive.length, Object.values(fflate.unzipSync(archive)).map((bytes) => fflate.strFromU8(bytes).slice(-200))];
});
