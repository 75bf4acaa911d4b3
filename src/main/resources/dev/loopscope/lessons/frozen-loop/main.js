let ready = false;

setTimeout(() => {
  ready = true;
  console.log('ready');
}, 10);

document.querySelector('#cancel').addEventListener('click', () => console.log('cancelled'));

console.log('waiting');
while (!ready) {}
console.log('done');
