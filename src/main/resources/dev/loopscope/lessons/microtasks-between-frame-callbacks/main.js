requestAnimationFrame(() => {
  console.log('move');
  setTimeout(() => console.log('timer'), 0);
  queueMicrotask(() => console.log('microtask'));
  requestAnimationFrame(() => console.log('next frame'));
});

requestAnimationFrame(() => console.log('fade'));
