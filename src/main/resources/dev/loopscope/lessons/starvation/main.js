setTimeout(() => console.log('timer'), 0);
requestAnimationFrame(() => console.log('frame'));

function checkAgain() {
  queueMicrotask(checkAgain);
}

checkAgain();
console.log('script ends');
