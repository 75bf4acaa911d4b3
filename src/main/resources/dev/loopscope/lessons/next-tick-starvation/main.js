const fs = require('node:fs');

let loaded = false;
fs.readFile(__filename, () => (loaded = true));

function whenLoaded() {
  if (loaded) console.log('loaded');
  else process.nextTick(whenLoaded);
}

Promise.resolve().then(() => console.log('promise'));
console.log('waiting');
whenLoaded();
