const fs = require('node:fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timers: timeout'), 0);

  const { port1 } = new MessageChannel();
  port1.on('close', () => console.log('close: port'));
  port1.close();

  setImmediate(() => console.log('check: immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  console.log('poll: file read');
});
