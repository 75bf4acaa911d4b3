var triangle = [[1]];
while (triangle.length < 12) {
  var above = triangle[triangle.length - 1];
  var line = [1];
  for (var k = 1; k < above.length; k++) line[k] = above[k - 1] + above[k];
  line.push(1);
  triangle.push(line);
}
console.log(triangle);
triangle.slice(0, 6).forEach(function (r, i) {
  console.log(" ".repeat(6 - i) + r.join(" "));
});
