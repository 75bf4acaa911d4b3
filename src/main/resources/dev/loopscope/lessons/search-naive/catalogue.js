const WOODS = ['ash', 'beech', 'birch', 'cedar', 'elm', 'maple', 'oak', 'pine', 'teak', 'walnut'];
const THINGS = ['bed', 'bench', 'chair', 'desk', 'lamp', 'shelf', 'table'];

const products = [];
for (let i = 0; i < 50_000; i++) products.push(`${WOODS[i % 10]} ${THINGS[i % 7]} no. ${i}`);

/** Stands for a fuzzy search, which takes 5 ms for a thousand products. */
function findMatches(list, query) {
  loopscope.work(list.length * 0.005, 'match products');
  return list.filter((product) => product.includes(query));
}

function show(query, matches) {
  const rows = matches.slice(0, 10).map((product) => {
    const row = document.createElement('li');
    row.textContent = product;
    return row;
  });
  document.querySelector('#results').replaceChildren(...rows);
  console.log(`${matches.length} products for "${query}"`);
}
