var csv = 'item,price,note\nbread,2.5,"fresh, sliced"\nmilk,1.15,\n"tea",3,"say ""when"""';
var rows = [[""]];
var quoted = false;
for (var i = 0; i < csv.length; i++) {
  var row = rows[rows.length - 1];
  var ch = csv[i];
  if (ch == '"' && quoted && csv[i + 1] == '"') row[row.length - 1] += csv[++i];
  else if (ch == '"') quoted = !quoted;
  else if (ch == "," && !quoted) row.push("");
  else if (ch == "\n" && !quoted) rows.push([""]);
  else row[row.length - 1] += ch;
}
var header = rows.shift();
var records = rows.map(function (cells) {
  var record = {};
  for (var c in header) record[header[c]] = cells[c];
  return record;
});
console.log(records);
console.table(records);
