const field = document.querySelector('#search');
let timer;

field.addEventListener('input', () => {
  clearTimeout(timer);
  timer = setTimeout(() => show(field.value, findMatches(products, field.value)), 200);
});
