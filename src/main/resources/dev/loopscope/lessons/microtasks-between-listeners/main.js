const button = document.querySelector('#add');
let items = 0;

button.addEventListener('click', () => {
  setTimeout(() => console.log('timer'), 0);
  Promise.resolve().then(() => {
    items++;
    console.log('microtask adds an item');
  });
  console.log('first listener sees', items);
});

button.addEventListener('click', () => {
  console.log('second listener sees', items);
});
