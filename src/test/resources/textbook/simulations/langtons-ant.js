var black = {};
var ant = { x: 0, y: 0, dx: 0, dy: -1 };
while (Math.abs(ant.x) < 8 && Math.abs(ant.y) < 8) {
  var key = ant.x + ":" + ant.y;
  var turn = black[key] ? -1 : 1;
  if (black[key]) delete black[key];
  else black[key] = true;
  [ant.dx, ant.dy] = [-ant.dy * turn, ant.dx * turn];
  ant.x += ant.dx;
  ant.y += ant.dy;
}
console.log(ant, Object.keys(black).length + " black cells");
