const fs = require('node:fs');

setTimeout(() => console.log('main: timer'), 0);
setImmediate(() => console.log('main: immediate'));

setTimeout(() => {
  fs.readFile(__filename, () => {
    setTimeout(() => console.log('after I/O: timer'), 0);
    setImmediate(() => console.log('after I/O: immediate'));
  });
}, 50);
