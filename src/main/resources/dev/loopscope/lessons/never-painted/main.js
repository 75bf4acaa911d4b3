const label = document.querySelector('#status');

document.querySelector('#save').addEventListener('click', () => {
  label.style.color = 'red';
  label.textContent = 'Saving';
  requestAnimationFrame(() => console.log('the next frame shows', label.textContent, 'in', label.style.color));

  saveDocument();

  label.style.color = 'green';
  label.textContent = 'Saved';
});
