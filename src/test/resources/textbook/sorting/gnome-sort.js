a = [34, 2, 10, -9, 88, 15, 0, 7, 7, 61, -3, 29, 44, 5];
pos = 0;
while (pos < a.length) {
  if (pos == 0 || a[pos] >= a[pos - 1]) {
    pos = pos + 1;
  } else {
    tmp = a[pos];
    a[pos] = a[pos - 1];
    a[pos - 1] = tmp;
    pos = pos - 1;
  }
}
console.log("result: " + a.join(", "));
