const card = document.querySelector('#card');
const button = document.querySelector('#like');

function onClick(event) {
  const who = event.isTrusted ? 'user' : 'script';
  const where = event.currentTarget.id;
  console.log(`${who}: listener on ${where}`);
  queueMicrotask(() => console.log(`${who}: microtask from ${where}`));
}

button.addEventListener('click', onClick);
card.addEventListener('click', onClick);

button.click();
