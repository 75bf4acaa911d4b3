const { once } = require('node:events');
const { createWriteStream } = require('node:fs');

const chunk = Buffer.alloc(64 * 1024, 'a row\n');

async function exportRows(label, waitsForDrain) {
  const file = createWriteStream('rows.txt');
  let peak = 0;
  for (let i = 0; i < 320; i++) {
    const hasRoom = file.write(chunk);
    peak = Math.max(peak, file.writableLength);
    if (!hasRoom && waitsForDrain) await once(file, 'drain');
  }
  await once(file.end(), 'close');
  console.log(`${label}: ${peak / 1024} kB`);
}

exportRows('without waiting', false).then(() => exportRows('waiting for drain', true));
