const log = (text) => console.log(`${(performance.now() / 1000).toFixed(2)} s: ${text}`);

let ticks = 0;
const interval = setInterval(() => {
  log(`tick ${++ticks}`);
  if (ticks === 7) clearInterval(interval);
}, 250);

document.addEventListener('visibilitychange', () => {
  log(document.visibilityState);
  if (document.hidden) requestAnimationFrame(() => log('frame'));
});
