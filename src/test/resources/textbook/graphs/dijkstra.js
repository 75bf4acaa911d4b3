const roads = {
  home: { park: 4, shop: 2 },
  shop: { park: 1, school: 8, gym: 10 },
  park: { school: 5 },
  school: { gym: 2, work: 6 },
  gym: { work: 3 },
  work: {},
  island: { home: 1 },
};
const table = {};
for (const place in roads) table[place] = { distance: Infinity, via: null };
table.home.distance = 0;

const open = new Set(Object.keys(roads));
while (open.size) {
  const nearest = [...open].reduce((a, b) => (table[a].distance <= table[b].distance ? a : b));
  open.delete(nearest);
  for (const [next, length] of Object.entries(roads[nearest])) {
    if (table[nearest].distance + length < table[next].distance) {
      table[next] = { distance: table[nearest].distance + length, via: nearest };
    }
  }
}
console.table(table);
