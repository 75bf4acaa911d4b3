const button = document.querySelector('#edit');
const field = document.querySelector('#name');

button.addEventListener('blur', () => console.log('button blurs'));
field.addEventListener('focus', () => console.log('field has focus'));

button.addEventListener('click', () => {
  queueMicrotask(() => console.log('microtask'));
  console.log('before focus()');
  field.focus();
  console.log('after focus()');
});
