// Loads papaparse/papaparse.min.js
report(() => {
  const rows = times(32000, (id) => ({ id, name: `${word()}, "${word()}"`, cents: below(100000), paid: below(2) > 0 }));
  const { data } = Papa.parse(Papa.unparse(rows), { header: true, dynamicTyping: true });
  return data.filter((row) => row.paid);
});
