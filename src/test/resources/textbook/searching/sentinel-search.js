var items = new Array(200);
for (var i = 0; i < 200; i++) items[i] = (i * 13) % 211;

function find(x) {
  items.push(x);
  var at = 0;
  while (items[at] !== x) at++;
  items.pop();
  return at < items.length ? at : null;
}
console.log("%d is at %s", 100, find(100));
console.log("%d is at %s", 500, find(500));
