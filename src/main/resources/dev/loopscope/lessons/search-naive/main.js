const field = document.querySelector('#search');

field.addEventListener('input', () => {
  show(field.value, findMatches(products, field.value));
});
