const view = document.querySelector('#view');
let newest = 0;

async function openFolder(name) {
  const generation = ++newest;
  console.log('opening', name);
  const response = await fetch(`/${name}`);
  const text = await response.text();
  if (generation !== newest) {
    console.log('dropping', text);
    return;
  }
  view.textContent = text;
  console.log('showing', text);
}

document.querySelector('nav').addEventListener('click', (event) => openFolder(event.target.id));
