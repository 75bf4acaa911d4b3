for (i = 1; i <= 12; i++) {
  row = "";
  for (j = 1; j <= 12; j++) row += ("    " + i * j).slice(-4);
  console.log(row);
}
console.log();
for (i = -3; i <= 3; i++) {
  stars = "";
  for (j = -3; j <= 3; j++) stars += Math.abs(i) + Math.abs(j) <= 3 ? "*" : " ";
  console.log(stars.trimEnd());
}
