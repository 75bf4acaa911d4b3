console.log('script starts');

setTimeout(() => console.log('timer'), 0);

Promise.resolve()
  .then(() => console.log('first then'))
  .then(() => console.log('second then'));

queueMicrotask(() => console.log('microtask'));

console.log('script ends');
