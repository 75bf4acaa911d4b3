let theme;

fetch('/settings')
  .then((response) => response.text())
  .then((text) => (theme = text));

async function start() {
  console.log('waiting for the settings');
  while (!theme) {
    await Promise.resolve();
  }
  console.log('theme is', theme);
}

start();
