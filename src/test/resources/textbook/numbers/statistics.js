function describe() {
  var data = Array.prototype.slice.call(arguments).sort(function (a, b) { return a - b; });
  var total = 0;
  for (var i = data.length; i--; ) total += data[i];
  var mean = total / data.length;
  var variance = data.reduce(function (sum, x) { return sum + Math.pow(x - mean, 2); }, 0) / data.length;
  return { count: arguments.length, min: Math.min.apply(null, data), median: data[data.length >> 1], mean: mean, deviation: Math.sqrt(variance) };
}
console.log(describe(12, 7, 3, 14, 9, 21, 7, 18, 5, 11, 16));
console.log(describe());
