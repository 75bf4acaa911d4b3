function survivor(n, k) {
  var circle = [];
  for (var i = 1; i <= n; i++) circle.push(i);
  while (circle.length > 1) {
    for (var skip = 1; skip < k; skip++) circle.push(circle.shift());
    circle.shift();
  }
  return circle[0];
}
function formula(n, k) {
  return n == 1 ? 1 : ((formula(n - 1, k) + k - 1) % n) + 1;
}
console.log(survivor(41, 3), formula(41, 3));
console.log(survivor(60, 17), formula(60, 17), formula(2000, 2));
