function steps(n) {
  var count = 0;
  while (n != 1) {
    n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    count++;
  }
  return count;
}
var record = 0;
for (var start = 1; start < 200; start++) {
  if (steps(start) > record) {
    record = steps(start);
    console.log(start + "\t" + record);
  }
}
