const field = document.querySelector('#search');
const worker = new Worker('worker.js');
let searching = false;

function search() {
  searching = true;
  worker.postMessage(field.value);
}

field.addEventListener('input', () => {
  if (!searching) search();
});

worker.onmessage = ({ data: { query, matches } }) => {
  searching = false;
  if (query === field.value) show(query, matches);
  else search();
};
