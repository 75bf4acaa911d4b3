function toBase(n, base) {
  var text = "";
  do {
    text = "0123456789ABCDEF"[n % base] + text;
    n = Math.floor(n / base);
  } while (n > 0);
  return text;
}
function countBits(n) {
  for (var bits = 0; n; bits++) n &= n - 1;
  return bits;
}
var table = {};
[0, 10, 255, 65535, 2147483647].forEach(function (n) {
  table[n] = { binary: toBase(n, 2), hex: toBase(n, 16), bits: countBits(n) };
});
console.table(table);
console.log(parseInt("ff", 16), (255.5).toString(2), (-5 >>> 0).toString(16), 1 << 31);
