const theme = fetch('/settings').then((response) => response.text());

async function start() {
  console.log('waiting for the settings');
  console.log('theme is', await theme);
}

start();
setTimeout(() => console.log('the loop is free'), 0);
