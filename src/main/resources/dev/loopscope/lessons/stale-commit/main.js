const view = document.querySelector('#view');

async function openFolder(name) {
  console.log('opening', name);
  const response = await fetch(`/${name}`);
  view.textContent = await response.text();
  console.log('showing', view.textContent);
}

document.querySelector('nav').addEventListener('click', (event) => openFolder(event.target.id));
