const { pbkdf2 } = require('node:crypto');
const { readFile } = require('node:fs/promises');
const { promisify } = require('node:util');

const hash = (password) => promisify(pbkdf2)(password, 'salt', 250_000, 64, 'sha512');

async function hashEight(atOnce) {
  let left = 8;
  const work = async () => {
    while (left-- > 0) await hash('secret');
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}

async function timeRead(label) {
  const start = performance.now();
  await readFile(__filename);
  console.log(`${label}: the read took ${Math.round(performance.now() - start)} ms`);
}

async function main() {
  await Promise.all([hashEight(8), timeRead('eight at once')]);
  await Promise.all([hashEight(3), timeRead('three at once')]);
}

main();
